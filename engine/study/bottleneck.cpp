#include "poolscope/study/bottleneck.h"

#include <algorithm>

#include "poolscope/scenario/setup.h"
#include "poolscope/scenario/system.h"

namespace poolscope {
namespace {

Scenario withUnlimitedCores(Scenario scenario) {
    scenario.machine.reset();
    for (Change& change : scenario.changes) change.machine.reset();
    return scenario;
}

void dropIntervals(Row& row) {
    for (std::optional<Estimate>& figure : row.figures.values) {
        if (figure) figure->low = figure->high = figure->mean;
    }
    std::ranges::for_each(row.underMoreLoad, dropIntervals);
    std::ranges::for_each(row.sources, dropIntervals);
}

bool meetsOnAverage(Row row, const Goals& goals) {
    dropIntervals(row);
    return meets(row, goals);
}

/// With no limit left, it is the load itself.
Bottleneck blameLoad(const Row& row, const Goals& goals) {
    if (row.stalls)
        return {"work",
                {POOLSCOPE_WORDING(
                    "Phrase", "The workers hang or deadlock, however many there are. No size mends that.")}};
    Row alone = row;
    alone.underMoreLoad.clear();
    if (!row.underMoreLoad.empty() && meets(alone, goals)) return blameLoad(row.underMoreLoad.front(), goals);

    const auto missed = std::ranges::find_if(goals, [&row](const Goal& goal) { return !reaches(row, goal); });
    if (row.fallsBehind || missed == goals.end()) {
        return {
            "callers",
            {POOLSCOPE_WORDING("Phrase",
                               "The callers bind: even with no limit on workers they fall behind, since each "
                               "waits for one task at a time. Add callers, or let them wait less.")}};
    }
    const Estimate figure = figureFor(row, *missed).value_or(Estimate{});
    const std::vector arguments{figureText(missed->metric, figure.mean), formatGoal(*missed)};
    const bool onlyTheInterval =
        figureFor(row, *missed) &&
        (missed->metric == Metric::Goodput ? figure.mean >= missed->limit : figure.mean <= missed->limit);
    if (onlyTheInterval) {
        return {"precision",
                {POOLSCOPE_WORDING("Phrase",
                                   "With no limit on workers the mean is %1, but the runs differ too much to "
                                   "be sure of %2. Make the runs longer, or make more of them."),
                 arguments}};
    }
    if (isResponse(missed->metric)) {
        return {"work",
                {POOLSCOPE_WORDING("Phrase",
                                   "The work's own duration binds: with no limit on workers it still takes "
                                   "%1, against the goal %2. Only quicker tasks would help."),
                 arguments}};
    }
    if (missed->metric == Metric::Lost) {
        return {"work",
                {POOLSCOPE_WORDING(
                     "Phrase",
                     "The work itself binds: with no limit on workers %1 is still lost, against the goal %2. "
                     "Those tasks fail, outlast their callers' wait, or come after a shutdown."),
                 arguments}};
    }
    return {"load",
            {POOLSCOPE_WORDING("Phrase",
                               "The load binds: with no limit on workers it gives only %1, against the goal "
                               "%2. A pool cannot complete more than arrives."),
             arguments}};
}

}  // namespace

Scenario withUnlimitedWorkers(Scenario scenario, PoolId only) {
    const Setup setup = initialSetup(scenario);
    std::vector<PoolKeys> pools = poolsOf(scenario);
    for (std::size_t id = 0; id < pools.size(); ++id) {
        if (only == noPool || only == id)
            pools[id] = {{.core = 0, .max = unbounded, .queue = 0, .workerLag = pools[id].settings.workerLag},
                         {},
                         pools[id].name};
    }
    setPools(scenario, std::move(pools));
    for (Change& change : scenario.changes) {
        if (only == noPool || only == poolOf(setup, change)) change.pool = {.name = change.pool.name};
    }
    return scenario;
}

Scenario withUnlimitedConnections(Scenario scenario, SetId only) {
    const Setup setup = initialSetup(scenario);
    const auto lift = [](ConnectionKeys& set) { set = {limit::size, WhenExhausted::Grow, {}, set.name}; };
    std::vector<ConnectionKeys> sets = connectionsOf(scenario);
    for (std::size_t id = 0; id < sets.size(); ++id) {
        if (only == noSet || only == id) lift(sets[id]);
    }
    setConnections(scenario, std::move(sets));
    for (Change& change : scenario.changes) {
        if (change.connections && (only == noSet || only == connectionsOf(setup, change)))
            lift(*change.connections);
    }
    return scenario;
}

namespace {

/// The one pool or set of a system whose limit alone keeps it from the goals, if there is one.
std::optional<Bottleneck> blameOneNode(const Scenario& scenario, const Aims& aims, const Effort& effort) {
    const Setup setup = finalSetup(scenario);
    for (PoolId pool = 0; pool < poolCount(setup); ++pool) {
        if (!meets(measure(withUnlimitedWorkers(scenario, pool), aims, effort), aims.goals)) continue;
        return {
            {"pool",
             {POOLSCOPE_WORDING(
                  "Phrase",
                  "The pool %1 binds: with no limit on its workers the goals are met. Vary that one too."),
              {poolAt(setup, pool).name}}}};
    }
    for (SetId set = 0; set < setCount(setup); ++set) {
        if (!meets(measure(withUnlimitedConnections(scenario, set), aims, effort), aims.goals)) continue;
        return {
            {"connections",
             {POOLSCOPE_WORDING("Phrase",
                                "The %1 connections of %2 bind: more workers only wait for one. With enough "
                                "of them the goals are met."),
              {std::to_string(connectionsAt(setup, set).settings.size), connectionsAt(setup, set).name}}}};
    }
    return std::nullopt;
}

}  // namespace

Bottleneck findBottleneck(const Scenario& scenario, const Aims& aims, const Effort& effort) {
    const Goals& goals = aims.goals;
    if (auto node = isSystem(scenario) ? blameOneNode(scenario, aims, effort) : std::nullopt) return *node;

    const Scenario lifted = withUnlimitedWorkers(scenario);
    const Row unlimited = measure(lifted, aims, effort);
    if (meets(unlimited, goals)) {
        return {"range",
                {POOLSCOPE_WORDING("Phrase",
                                   "The values that were tried bind. With no limit on workers the goals are "
                                   "met, using up to %1. Try more workers, or a longer queue."),
                 {std::to_string(unlimited.largest)}}};
    }
    if (meetsOnAverage(unlimited, goals)) return blameLoad(unlimited, goals);
    const Setup setup = finalSetup(scenario);
    const bool lends = setup.connections.has_value();
    const bool computes = lifted != withUnlimitedCores(lifted);
    const Row free = lends || computes
                         ? measure(withUnlimitedCores(withUnlimitedConnections(lifted)), aims, effort)
                         : unlimited;
    if (!meetsOnAverage(free, goals)) return blameLoad(free, goals);

    if (lends &&
        (!computes || meetsOnAverage(measure(withUnlimitedConnections(lifted), aims, effort), goals))) {
        if (auto set = isSystem(scenario) ? blameOneNode(lifted, aims, effort) : std::nullopt) return *set;
        if (setCount(setup) > 1)
            return {
                "connections",
                {POOLSCOPE_WORDING(
                    "Phrase", "Several sets of connections bind. With enough of each the goals are met.")}};
        return {"connections",
                {POOLSCOPE_WORDING("Phrase",
                                   "The %1 connections bind: more workers only wait for one. With enough "
                                   "connections the goals are met."),
                 {std::to_string(setup.connections->size)}}};
    }
    if (!lends || meetsOnAverage(measure(withUnlimitedCores(lifted), aims, effort), goals)) {
        return {"cores",
                {POOLSCOPE_WORDING("Phrase",
                                   "The cores bind: more workers only share them more thinly. With enough "
                                   "cores the goals are met.")}};
    }
    return {
        "connections-and-cores",
        {POOLSCOPE_WORDING(
            "Phrase", "The connections and the cores both bind. With enough of each the goals are met.")}};
}

}  // namespace poolscope
