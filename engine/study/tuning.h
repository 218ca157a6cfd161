#pragma once

#include "poolscope/study/bottleneck.h"
#include "poolscope/study/check.h"
#include "poolscope/study/comparison.h"

namespace poolscope {

/// The smallest pool has next to no headroom, so one that has this much is found too.
inline constexpr double comfortableHeadroom = 0.25;

struct Tuning {
    Comparison tried;
    Aims aims;
    std::vector<Axis> axes;
    bool met = false;
    Row best;  // This is the answer, or else the nearest miss.
    std::vector<Row> tradeOffs;
    std::optional<double> headroom;  // With 0.2, the answer still meets the goals under a fifth more load.
    /// This pool has `comfortableHeadroom`. Its figures are under that much more load.
    std::optional<Row> comfortable;
    std::optional<Bottleneck> bottleneck;
    std::vector<Phrase> doubts;
    std::vector<Phrase> assumptions;
    std::optional<Check> check;  // This checks the scenario as it came against its load test.
    bool searched = true;  // If this is false, the evidence supports no size, and `best` is the present pool.
};

/// Finds the pool that `Sizing` does, and says how far to trust it. Throws as `compare` does.
Tuning tune(const Scenario& scenario, const Aims& aims, const std::vector<Axis>& axes, const Effort& given);

}  // namespace poolscope
