#pragma once

#include <set>

#include "poolscope/evidence/settings_file.h"

namespace poolscope::evidence {

/// Which documents of a Spring settings file are in force.
class Profiles {
public:
    explicit Profiles(const std::vector<Document>& documents);

    /// Takes a list or an expression, as `prod & !(eu | us)`.
    bool match(std::string_view condition) const;

    /// How the file names them, where that is a placeholder that it does not settle. Otherwise empty.
    const std::string& unsettled() const { return m_unsettled; }

private:
    void add(const Entry& entry);
    // Each takes what it reads from the front of the text.
    bool matchList(std::string_view& rest, int depth) const;
    bool matchOne(std::string_view& rest, int depth) const;

    std::set<std::string, std::less<>> m_active;
    std::string m_unsettled;
};

/// Empty for a document that always counts.
std::string conditionOf(const Document& document);

}  // namespace poolscope::evidence
