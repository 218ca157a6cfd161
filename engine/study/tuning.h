#pragma once

#include "poolscope/study/bottleneck.h"
#include "poolscope/study/comparison.h"

namespace poolscope {

/// Headroom is not looked for beyond this: four times the load.
inline constexpr double mostHeadroom = 3;

/// The smallest pool has next to no headroom, so one that has this much is found too.
inline constexpr double comfortableHeadroom = 0.25;

struct Tuning {
    Comparison tried;
    Goals goals;
    std::vector<Axis> axes;
    bool met = false;
    Row best;  // the answer, or else the nearest miss
    std::vector<Row> tradeOffs;
    std::optional<double> headroom;  // 0.2: the answer still meets the goals under a fifth more load
    std::optional<Row> comfortable;  // with its figures under that much more load
    std::optional<Bottleneck> bottleneck;
    std::vector<Phrase> doubts;
    std::vector<Phrase> assumptions;
};

/// Finds the fewest workers, then the shortest queue, that meet every goal. With no axes it searches the size
/// and the queue, over ranges that it derives from the load. Throws as `compare` does.
Tuning tune(const Scenario& scenario, const Goals& goals, std::vector<Axis> axes, const Effort& effort);

}  // namespace poolscope
