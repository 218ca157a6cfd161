#pragma once

#include "poolscope/analysis/demand.h"

namespace poolscope {

/// Judges whether the load asks for more than the pool can ever do. It goes by the settings, so its verdict
/// holds for a run of any length, and behind a queue of any size.
class CapacityWatch {
public:
    /// Notes the demand and the setup that hold from `now` on.
    void note(Instant now, const Demand& demand, NodeId pool, const Setup& setup);

    struct Verdict {
        bool onAverage = false;  // The load was too much on average, from its first task to its last.
        bool forGood = false;    // The load is too much at the end, and it goes on as it is.
    };

    /// `helped` says that other threads than the workers ran tasks too.
    Verdict verdictAt(Instant now, bool helped) const;

private:
    /// Demand divided by capacity, or a sum of that ratio over time.
    struct Shares {
        double ofAll = 0;
        double besideWorkers = 0;
    };

    Instant m_since{};
    Shares m_now;
    Shares m_sums;
    double m_seconds = 0;
    double m_lull = 0;   // There has been no load for so many seconds, since there was some.
    double m_lulls = 0;  // These seconds are of the earlier lulls, after which the load came back.
    int m_lullCount = 0;
    bool m_steady = false;
};

}  // namespace poolscope
