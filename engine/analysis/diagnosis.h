#pragma once

#include <deque>

#include "poolscope/analysis/examiner.h"
#include "poolscope/analysis/warning.h"

namespace poolscope {

/// Why the scenario's evidence can support no cause and no size, if it cannot. It needs no run.
std::optional<Warning> gapInEvidence(const Scenario& scenario);

inline constexpr Span leastStretch = std::chrono::seconds(10);
inline constexpr std::int64_t leastTasksInStretch = 100;
inline constexpr Span betweenLooks = std::chrono::milliseconds(500);

/// The warnings of a whole run. It also looks at the run stretch by stretch, since an average would hide
/// ten bad minutes in an hour.
class RunDiagnosis {
public:
    /// Call it between events, as often as is convenient.
    void lookAt(const Examiner& examiner);
    /// A run that a limit cut short gets no symptoms, since they would be the limit's.
    std::vector<Warning> conclude(const Examiner& examiner, bool cutShort) const;

private:
    Evidence m_stretchStart;
    std::vector<Warning> m_episodes;
};

/// Keeps warnings from flickering. One comes once it has held for a moment, and stays a while after its
/// cause.
class SteadyFindings {
public:
    void note(std::vector<Warning> found, Instant now);
    std::vector<Warning> shown() const;

private:
    struct Finding {
        Warning warning;
        Instant first{};
        Instant last{};
    };

    std::vector<Finding> m_findings;
};

/// The warnings of the last seconds.
class LiveDiagnosis {
public:
    static constexpr Span window = std::chrono::seconds(10);

    /// True if the findings may have changed.
    bool lookAt(const Examiner& examiner);
    std::vector<Warning> findings() const;

private:
    std::deque<Evidence> m_history{Evidence{}};
    SteadyFindings m_findings;
};

}  // namespace poolscope
