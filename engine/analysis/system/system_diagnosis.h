#pragma once

#include <deque>
#include <vector>

#include "poolscope/analysis/system/system_statistics.h"

// A system's warnings are those of each pool, and those of what lies between them. Where a pool is only full
// because of something further down, that takes the place of its own.

namespace poolscope {

/// As `RunDiagnosis`.
class SystemDiagnosis {
public:
    SystemDiagnosis(const Scenario& scenario, const WaitGraph& graph);

    void lookAt(const SystemStatistics& system);
    std::vector<Warning> conclude(const SystemStatistics& system, bool cutShort) const;

private:
    std::optional<Warning> m_gap;
    Reading m_start;
    Reading m_stretchStart;
    std::int64_t m_offeredBeforeStretch = 0;
    std::vector<Warning> m_episodes;
};

/// As `LiveDiagnosis`.
class LiveSystemDiagnosis {
public:
    LiveSystemDiagnosis(const Scenario& scenario, const WaitGraph& graph);

    /// True if the findings may have changed.
    bool lookAt(const SystemStatistics& system);
    std::vector<Warning> findings(const SystemStatistics& system) const;

private:
    std::optional<Warning> m_gap;
    std::deque<Reading> m_history;
    std::vector<LiveDiagnosis> m_pools;
    SteadyFindings m_findings;
};

}  // namespace poolscope
