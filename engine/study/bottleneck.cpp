#include "poolscope/study/bottleneck.h"

#include <algorithm>

#include <boost/algorithm/string/join.hpp>

#include "poolscope/scenario/setup.h"
#include "poolscope/scenario/system.h"

// What binds is found by experiment: the scenario is run again with limits lifted, and the first lifting that
// meets the goals names the cause. The order is:
// - In a system, each pool and then each resource is lifted alone.
// - Every pool gets unlimited workers. If that meets the goals, the range that was tried was too small.
// - The resources and the cores are lifted too. If even that misses, the load or its work is to blame.
// - Otherwise the resources and the cores are lifted apart, to tell whether one of them binds, or both.
//
// The last two steps judge by the means, so that a wide confidence interval is not taken for a limit.

namespace poolscope {
namespace {

Scenario withUnlimitedCores(Scenario scenario) {
    scenario.machine.reset();
    for (Change& change : scenario.changes) change.machine.reset();
    return scenario;
}

bool meetsOnAverage(const Row& row, const Goals& goals) {
    return meets(withoutIntervals(row), goals);
}

/// Explains a miss that remains with no limit left, which must come from the load itself.
Bottleneck blameLoad(const Row& row, const Goals& goals) {
    if (row.stalls)
        return {"work",
                {POOLSCOPE_WORDING(
                    "Phrase", "The workers hang or deadlock, however many there are. No size mends that.")}};
    if (!row.underMoreLoad.empty() && meetsAtThisLoad(row, goals))
        return blameLoad(row.underMoreLoad.front(), goals);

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

Bottleneck blameResource(const ResourceSetup& resource) {
    return {
        resource.row().mayGrow() ? "connections" : resource.row().findingCode,
        {.wording = POOLSCOPE_WORDING("Phrase",
                                      "What binds is %1 (%2), and without that limit the goals are met. More "
                                      "workers would only wait for it, so %3."),
         .arguments = {printable(resource.name)},
         .inserts = {resource.inWords(&ResourceWords::amount), resource.inWords(&ResourceWords::advice)}}};
}

/// Finds the one node whose limit alone keeps a system from the goals, if there is one.
std::optional<Bottleneck> blameOneNode(const Scenario& scenario, const Aims& aims, const Effort& effort) {
    const Setup setup = finalSetup(scenario);
    for (NodeId pool = 0; pool < setup.nodes.poolCount(); ++pool) {
        if (!meets(measure(withUnlimitedWorkers(scenario, pool), aims, effort), aims.goals)) continue;
        return {
            {"pool",
             {POOLSCOPE_WORDING(
                  "Phrase",
                  "The pool %1 binds: with no limit on its workers the goals are met. Vary that one too."),
              {setup.nodes.pool(pool).name}}}};
    }
    for (const NodeId id : scenario.nodes.resourceIds()) {
        if (meets(measure(withUnlimitedResources(scenario, id), aims, effort), aims.goals))
            return blameResource(setup.nodes.resource(id));
    }
    return std::nullopt;
}

}  // namespace

Scenario withUnlimitedWorkers(Scenario scenario, NodeId only) {
    const Setup setup = initialSetup(scenario);
    std::vector<PoolKeys>& pools = scenario.nodes.pools;
    for (NodeId id = 0; id < std::ssize(pools); ++id) {
        if (only != noNode && only != id) continue;
        // Jobs need their pool to stay a scheduled one, which never grows past its core.
        constexpr int plentyForJobs = 1000;
        if (setup.nodes.pool(id).kind() == PoolKind::Scheduled)
            pools[id].settings.core = std::max(plentyForJobs, setup.nodes.pool(id).settings.core);
        else
            pools[id] = {{.core = 0, .max = unbounded, .queue = 0, .workerLag = pools[id].settings.workerLag},
                         {},
                         pools[id].name};
    }
    for (Change& change : scenario.changes) {
        if (only == noNode || only == poolOf(setup, change)) change.pool = {.name = change.pool.name};
    }
    return scenario;
}

Scenario withUnlimitedResources(Scenario scenario, NodeId only) {
    const Setup setup = initialSetup(scenario);
    const auto lift = [only](ResourceKeys& keys, NodeId id) {
        if (only == noNode ? rowOf(keys.kind).mayGrow() : only == id)
            keys = {limit::size, WhenExhausted::Grow, {}, keys.name, keys.kind};
    };
    for (const NodeId id : scenario.nodes.resourceIds()) lift(scenario.nodes.resource(id), id);
    for (Change& change : scenario.changes) {
        if (change.resource) lift(*change.resource, resourceOf(setup, change));
    }
    return scenario;
}

Scenario withNoQueueing(Scenario scenario) {
    return withUnlimitedResources(withUnlimitedWorkers(std::move(scenario)));
}

Bottleneck findLimitOnChange(const Scenario& scenario, const Row& present, const Aims& aims,
                             const std::vector<std::string>& keep, const Effort& effort) {
    const Scenario unqueued = withNoQueueing(scenario);
    if (!meets(measure(unqueued, aims, effort), aims.goals))
        return findBottleneck(unqueued, present, aims, effort);
    if (keep.empty())
        return {
            "range",
            {POOLSCOPE_WORDING(
                "Phrase",
                "Only pools with no limits at all meet the goals. No sizes that are safe to advise do.")}};
    return {
        "kept",
        {POOLSCOPE_WORDING(
             "Phrase", "What must stay as it is binds: %1. If every size may change, the goals can be met."),
         {printable(boost::join(keep, ", "))}}};
}

Bottleneck findBottleneck(const Scenario& scenario, const Row& nearestMiss, const Aims& aims,
                          const Effort& effort) {
    const Goals& goals = aims.goals;
    // A pool with no limit would only hide a hang, by starting a worker for each one that it loses.
    if (nearestMiss.stalls) return blameLoad(nearestMiss, goals);
    if (auto node = isSystem(scenario) ? blameOneNode(scenario, aims, effort) : std::nullopt) return *node;

    const Scenario lifted = withUnlimitedWorkers(scenario);
    const Row unlimited = measure(lifted, aims, effort);
    if (meets(unlimited, goals)) {
        return {"range",
                {POOLSCOPE_WORDING(
                     "Phrase",
                     "None of the values that were tried is large enough. With no limit on workers the goals "
                     "are met, using up to %1 workers. Try more workers, or a longer queue."),
                 {std::to_string(unlimited.busiestPool().largest)}}};
    }
    if (meetsOnAverage(unlimited, goals)) return blameLoad(unlimited, goals);
    const Setup setup = finalSetup(scenario);
    const bool lends = !setup.nodes.resources.empty();
    Scenario unshared = withUnlimitedResources(lifted);
    for (const NodeId id : scenario.nodes.resourceIds())
        unshared = withUnlimitedResources(std::move(unshared), id);
    const bool computes = lifted != withUnlimitedCores(lifted);
    const Row free = lends || computes ? measure(withUnlimitedCores(unshared), aims, effort) : unlimited;
    if (!meetsOnAverage(free, goals)) return blameLoad(free, goals);

    if (lends && (!computes || meetsOnAverage(measure(unshared, aims, effort), goals))) {
        if (setup.nodes.resources.size() == 1) return blameResource(setup.nodes.resources.front());
        return blameOneNode(lifted, aims, effort)
            .value_or(Bottleneck{
                "connections",
                {POOLSCOPE_WORDING(
                    "Phrase", "Several resources bind together. Without their limits the goals are met.")}});
    }
    if (!lends || meetsOnAverage(measure(withUnlimitedCores(lifted), aims, effort), goals)) {
        return {"cores",
                {POOLSCOPE_WORDING("Phrase",
                                   "The CPU cores are the bottleneck: with more workers, each would only get "
                                   "less CPU time. With enough CPU cores the goals are met.")}};
    }
    return {
        "connections-and-cores",
        {POOLSCOPE_WORDING(
            "Phrase", "The connections and the cores both bind. With enough of each the goals are met.")}};
}

}  // namespace poolscope
