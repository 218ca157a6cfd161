#pragma once

#include <functional>
#include <stop_token>

#include "poolscope/scenario/scenario.h"
#include "poolscope/study/goal.h"
#include "poolscope/study/row.h"

namespace poolscope {

inline constexpr int mostRuns = 10'000;
inline constexpr int mostJobs = 256;

/// How a study is carried out. Only `runs` and `bySource` bear on its result.
/// The callbacks come from any of the study's threads, one at a time.
struct Effort {
    int runs = 10;
    int jobs = 0;  // 0 means as many as there are cores.
    std::stop_token stop;
    std::function<void(double share)> progress;
    std::function<void(const Row&)> finished;
    bool bySource = false;  // This measures each source apart, as is always done for a system with several.
    /// A search calls this when it finds its smallest pool yet that meets the goals.
    std::function<void(const Row&)> improved;

    Effort unwatched() const { return {runs, jobs, stop, {}, {}, bySource}; }
};

/// A study throws this when it has been asked to stop.
class StudyStopped : public std::exception {};

/// Returns the effort that these aims need. Throws `InputError` if one names a source that is not there.
Effort effortFor(const Aims& aims, const Scenario& scenario, Effort effort);

using ScenarioMaker = std::function<Scenario(const Combination&)>;

/// Runs each combination's scenario several times, on all cores. Run i has the seed `seed + i`.
std::vector<Row> measure(const std::vector<Combination>& combinations, const ScenarioMaker& make,
                         const Effort& effort);

/// Does the same for one scenario, without the callbacks.
Row measure(const Scenario& scenario, const Effort& effort);

/// This test is asked about the first two runs, then about the first three, and so on.
using IsEnough = std::function<bool(std::span<const TrialResult> first)>;

/// Measures one scenario, but stops as soon as its runs are enough.
Row measureUntil(const IsEnough& isEnough, const Scenario& scenario, const Effort& effort);

/// Makes all the runs and, with a goal for headroom, makes them under that much more load too.
Row measure(const Scenario& scenario, const Aims& aims, const Effort& effort);

}  // namespace poolscope
