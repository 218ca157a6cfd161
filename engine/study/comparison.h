#pragma once

#include "poolscope/study/measure.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

struct Comparison {
    int runs = 0;
    std::vector<Row> rows;
    std::vector<Phrase> notes;
};

/// Measures every combination of the axes on the same load.
/// Throws `InputError` or `ScenarioError` before anything runs, and `StudyStopped`.
Comparison compare(const Scenario& scenario, const std::vector<Axis>& axes, const Effort& effort);

/// A comparison measures every 16th value of each key first, then every 8th, and so on.
inline constexpr int coarsestStride = 16;

}  // namespace poolscope
