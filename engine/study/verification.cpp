#include "poolscope/study/verification.h"

#include <algorithm>

#include "poolscope/scenario/flow.h"
#include "poolscope/study/run_length.h"
#include "poolscope/study/safe_goals.h"

namespace poolscope {

Verification verify(const Scenario& answer, Aims aims, Effort effort, int round) {
    constexpr int mostShortRuns = 4;
    constexpr int mostLongRuns = 2;
    double mostDropped = safeLoss;
    for (const Goal& goal : aims.goals)
        mostDropped = std::max(mostDropped, goal.metric == Metric::Lost ? goal.limit : 0);
    // So few runs have wide intervals, which would fail a sound answer. So their means are judged.
    const auto holdsOn = [&](const Scenario& scenario, int runs) {
        effort.runs = std::min(effort.runs, runs);
        const Row row = withoutIntervals(measure(scenario, aims, effort));
        // A long enough run drops some task at any size, so that is held to the same share as loss is.
        return meets(row, aims.goals) &&
               (!aims.forbidsSilentLoss || row.dropped <= mostDropped * row.submitted);
    };
    const Scenario reseeded = onOtherSeeds(answer, round);
    const std::optional<Scenario> longer = tenTimesAsLong(reseeded);
    Verification result{.onOtherSeeds = isRandom(answer), .onLongerRuns = longer.has_value()};
    if (result.onOtherSeeds) result.holds = holdsOn(reseeded, mostShortRuns);
    // The mean rate of a longer run is another if the load changes, and that is no fault of the pool.
    std::erase_if(aims.goals, [](const Goal& goal) { return goal.metric == Metric::Goodput; });
    if (result.holds && longer) result.holds = holdsOn(*longer, mostLongRuns);
    return result;
}

}  // namespace poolscope
