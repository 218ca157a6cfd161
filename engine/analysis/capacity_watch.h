#pragma once

#include "poolscope/analysis/demand.h"

namespace poolscope {

/// Whether the load asks for more than the pool can ever do. It goes by the settings, so it holds for a run
/// of any length, and behind a queue of any size.
class CapacityWatch {
public:
    /// This holds from `now` on.
    void note(Instant now, const Demand& demand, NodeId pool, const Setup& setup);

    struct Verdict {
        bool onAverage = false;  // over the time in which tasks came
        bool forGood = false;    // at the end, under a load that goes on as it is
    };

    /// `helped` says that other threads than the workers ran tasks too.
    Verdict verdictAt(Instant now, bool helped) const;

private:
    /// What is asked for over what there is, or a sum of that over time.
    struct Shares {
        double ofAll = 0;
        double besideWorkers = 0;
    };

    Instant m_since{};
    Shares m_now;
    Shares m_sums;
    double m_seconds = 0;
    bool m_steady = false;
};

}  // namespace poolscope
