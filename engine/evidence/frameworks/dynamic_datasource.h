#pragma once

#include "poolscope/evidence/settings_file.h"

// The dynamic-datasource starter, whose named data sources share the keys that stand beside them.

namespace poolscope::evidence {

/// Empty unless the key is of one of those.
std::string dataSourceOf(std::string_view key);

/// All the entries in order, with each shared key turned into one for each data source.
Document withSharedKeysInEachDataSource(const std::vector<Document>& documents);

}  // namespace poolscope::evidence
