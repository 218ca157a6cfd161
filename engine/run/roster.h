#pragma once

#include <optional>
#include <vector>

namespace poolscope {

/// A record of which of a group's numbered callers have a thread. It has no lock of its own.
class Roster {
public:
    void want(int callers) {
        m_wanted = callers;
        m_firstVacancy = 0;
        if (std::ssize(m_present) < callers) m_present.resize(callers);
    }

    int wanted() const { return m_wanted; }

    /// Returns the lowest number that is wanted and has no thread. You must then start that thread.
    std::optional<int> fillVacancy() {
        while (m_firstVacancy < m_wanted && m_present[m_firstVacancy]) ++m_firstVacancy;
        if (m_firstVacancy >= m_wanted) return std::nullopt;
        m_present[m_firstVacancy] = true;
        return m_firstVacancy;
    }

    /// Returns true if this caller is no longer wanted, and so must leave.
    bool dismisses(int number) {
        if (number >= m_wanted) m_present[number] = false;
        return number >= m_wanted;
    }

private:
    std::vector<bool> m_present;
    int m_wanted = 0;
    int m_firstVacancy = 0;
};

}  // namespace poolscope
