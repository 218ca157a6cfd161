#pragma once

#include <deque>

#include "poolscope/analysis/examiner.h"
#include "poolscope/analysis/warning.h"

namespace poolscope {

/// Why the scenario's evidence can support no cause and no size, if it cannot. It needs no run.
std::optional<Warning> gapInEvidence(const Scenario& scenario);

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

/// The warnings of the last seconds. One comes once it has held for a moment, and stays a while after its
/// cause.
class LiveDiagnosis {
public:
    static constexpr Span window = std::chrono::seconds(10);

    /// True if the findings may have changed.
    bool lookAt(const Examiner& examiner);
    std::vector<Warning> findings() const;

private:
    struct Finding {
        Warning warning;
        Instant first{};
        Instant last{};
    };

    std::deque<Evidence> m_history{Evidence{}};
    std::vector<Finding> m_findings;
};

}  // namespace poolscope
