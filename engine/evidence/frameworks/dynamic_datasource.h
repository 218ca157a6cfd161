#pragma once

#include "poolscope/evidence/settings_file.h"

// These read the dynamic-datasource starter, whose named data sources share the keys beside them.

namespace poolscope::evidence {

/// Returns the name of the data source that a key belongs to, or an empty string.
std::string dataSourceOf(std::string_view key);

/// Returns all the entries in order, with each shared key turned into one for each data source.
Document withSharedKeysInEachDataSource(const std::vector<Document>& documents);

}  // namespace poolscope::evidence
