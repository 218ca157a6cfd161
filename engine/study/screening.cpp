#include "poolscope/study/screening.h"

#include <algorithm>

#include "poolscope/scenario/edits.h"

// Most pools that a search tries miss the goals, so it pays to stop measuring them early. From the second run
// on, a pool is dropped if a run reached a limit, if every run so far was over capacity, or if no result of
// the remaining runs could bring the upper end of its confidence interval within a goal. Goodput has no such
// bound, so there a wide miss counts as a sure one. With a goal for headroom, the heavier load is run first,
// since it is the likelier to miss.

namespace poolscope {
namespace {

bool mustMiss(std::span<const TrialResult> first, int runs, const Goal& goal) {
    if (std::ranges::all_of(
            first, [&goal](const TrialResult& run) { return partOf(run, goal.source).overCapacity; }))
        return true;
    std::vector<double> values;
    for (const TrialResult& run : first) {
        const std::optional<double> value = partOf(run, goal.source).figures[goal.metric];
        if (!value) return false;
        values.push_back(*value);
    }
    // Nothing bounds the goodput of a later run, so a wide miss is taken for a sure one.
    constexpr double wideMiss = 0.9;
    if (goal.metric == Metric::Goodput)
        return std::max(std::ranges::max(values), estimateFrom(values).high) < wideMiss * goal.limit;
    const double lowest = lowestHighAfter(values, runs);
    return (isShare(goal.metric) ? std::min(lowest, 1.0) : lowest) > goal.limit * (1 + 1e-9);
}

}  // namespace

bool isHopeless(std::span<const TrialResult> first, int runs, const Goals& goals) {
    return std::ranges::any_of(first, &TrialResult::reachedLimit) ||
           std::ranges::any_of(goals, [&](const Goal& goal) { return mustMiss(first, runs, goal); });
}

Row screen(const Scenario& scenario, const Aims& aims, const Effort& effort) {
    std::vector<Row> heavier;
    const auto isEnough = [&](std::span<const TrialResult> first) {
        return (!heavier.empty() && wasDropped(heavier.front(), effort)) ||
               isHopeless(first, effort.runs, aims.goals);
    };
    if (const double headroom = aims.headroom.value_or(0); headroom > 0)
        heavier = {measureUntil(isEnough, withLoadScaled(scenario, 1 + headroom), effort)};
    Row row = measureUntil(isEnough, scenario, effort);
    row.underMoreLoad = std::move(heavier);
    return row;
}

bool wasDropped(const Row& row, const Effort& effort) {
    return std::min(row.runs, row.underMostLoad().runs) < effort.runs;
}

void measureInFull(Row& row, const Variants& variants, const Aims& aims, const Effort& effort) {
    if (!wasDropped(row, effort)) return;
    Row whole = measure(variants.at(row.set), aims, effort);
    whole.set = row.set;
    row = std::move(whole);
}

}  // namespace poolscope
