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
    int jobs = 0;  // 0 for as many as there are cores
    std::stop_token stop;
    std::function<void(double share)> progress;
    std::function<void(const Row&)> finished;
    bool bySource = false;  // as a system with several sources always is
    std::function<void(const Row&)>
        improved;  // a search has found its smallest pool yet that meets the goals

    Effort unwatched() const { return {runs, jobs, stop, {}, {}, bySource}; }
};

/// Thrown by a study that was asked to stop.
class StudyStopped : public std::exception {};

/// The effort that these aims need. Throws `InputError` if one names a source that the scenario lacks.
Effort effortFor(const Aims& aims, const Scenario& scenario, Effort effort);

using ScenarioMaker = std::function<Scenario(const Combination&)>;

/// Runs each combination's scenario several times, on all cores. Run i has the seed `seed + i`.
std::vector<Row> measure(const std::vector<Combination>& combinations, const ScenarioMaker& make,
                         const Effort& effort);

/// The same for one scenario, without the callbacks.
Row measure(const Scenario& scenario, const Effort& effort);

/// Is asked of the first two runs, then of the first three, and so on.
using IsEnough = std::function<bool(std::span<const TrialResult> first)>;

/// The same, but of only as many runs as are enough.
Row measureUntil(const IsEnough& isEnough, const Scenario& scenario, const Effort& effort);

/// All the runs, and with a goal for headroom also under that much more load.
Row measure(const Scenario& scenario, const Aims& aims, const Effort& effort);

}  // namespace poolscope
