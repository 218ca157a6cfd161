#pragma once

#include <deque>
#include <memory>

#include "poolscope/analysis/statistics.h"
#include "poolscope/analysis/warning.h"

namespace poolscope {

/// Says why the scenario's evidence can support no cause and no size, if it cannot. It needs no run.
std::optional<Warning> gapInEvidence(const Scenario& scenario);

/// Finds the warnings of a whole run. It also looks at each node stretch by stretch, since an average would
/// hide ten bad minutes in an hour.
class RunDiagnosis {
public:
    explicit RunDiagnosis(Statistics& run);

    /// Call it between events, as often as is convenient.
    void lookAt(Statistics& run);

    /// A run that a limit cut short gets no symptoms, since they would be the limit's.
    std::vector<Warning> conclude(const Statistics& run, bool cutShort) const;

private:
    std::shared_ptr<const Checkpoint> m_start;
    std::vector<std::shared_ptr<const Checkpoint>> m_stretchStarts;  // Each node has its own.
    std::vector<Warning> m_episodes;
};

/// Finds the warnings of the last seconds. So that they do not flicker, one comes once it has held for a
/// moment, and stays a while after its cause.
class LiveDiagnosis {
public:
    explicit LiveDiagnosis(Statistics& run) : m_history{run.checkpoint()} {}

    /// Returns true if the findings may have changed.
    bool lookAt(Statistics& run);
    std::vector<Warning> findings() const;

private:
    struct Seen {
        Warning warning;
        Instant first{};
        Instant last{};
    };

    void note(std::vector<Warning> found, Instant now);

    std::deque<Checkpoint> m_history;
    std::vector<Seen> m_seen;
};

}  // namespace poolscope
