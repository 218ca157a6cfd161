#pragma once

#include <set>

#include "poolscope/evidence/settings_file.h"

namespace poolscope::evidence {

/// Decides which documents of a Spring settings file are in force.
class Profiles {
public:
    explicit Profiles(const std::vector<Document>& documents);

    /// Returns whether the active profiles meet a list or an expression, such as `prod & !(eu | us)`.
    bool match(std::string_view condition) const;

    /// Returns the placeholder that names the active profiles, if the file does not settle it, or else "".
    const std::string& unsettled() const { return m_unsettled; }

private:
    void add(const Entry& entry);
    // Each of these takes what it reads from the front of the text.
    bool matchList(std::string_view& rest, int depth) const;
    bool matchOne(std::string_view& rest, int depth) const;

    std::set<std::string, std::less<>> m_active;
    std::string m_unsettled;
};

/// Returns the profiles for which a document counts, or an empty string if it always counts.
std::string conditionOf(const Document& document);

}  // namespace poolscope::evidence
