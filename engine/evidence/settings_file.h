#pragma once

#include <vector>

#include "poolscope/evidence/given.h"

// These functions read Spring's two formats, and flatten each to dotted keys.

namespace poolscope::evidence {

struct Entry {
    std::string key;
    std::string value;
    int line = 0;
};

/// The entries of one document. A file has several documents where `---` divides it.
using Document = std::vector<Entry>;

/// Reads a properties file or an environment file. Without `anySeparator`, only `=` ends a key.
std::vector<Document> readProperties(std::string_view text, bool anySeparator);

bool looksLikeYaml(std::string_view text);

/// Throws `InputError` if the text is not valid YAML, or has too many values.
std::vector<Document> readYaml(std::string_view text);

/// Gathers all the entries by bare name. Later entries win.
Properties propertiesOf(const std::vector<Document>& documents);

}  // namespace poolscope::evidence
