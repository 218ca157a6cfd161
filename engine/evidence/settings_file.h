#pragma once

#include <vector>

#include "poolscope/evidence/given.h"

// Spring's two formats, each flattened to dotted keys.

namespace poolscope::evidence {

struct Entry {
    std::string key;
    std::string value;
    int line = 0;
};

/// A file has several where `---` divides it.
using Document = std::vector<Entry>;

/// Also takes the lines of an environment file. Without `anySeparator`, only `=` ends a key.
std::vector<Document> readProperties(std::string_view text, bool anySeparator);

bool looksLikeYaml(std::string_view text);

/// Throws `InputError`.
std::vector<Document> readYaml(std::string_view text);

/// Later entries win.
Properties propertiesOf(const std::vector<Document>& documents);

}  // namespace poolscope::evidence
