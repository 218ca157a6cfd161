#include <algorithm>

#include "poolscope/analysis/warnings/remedies.h"
#include "poolscope/scenario/visits.h"

namespace poolscope::rule {
namespace {

/// A resource that ran short is given at least this many times its size, whatever the mean load needs.
constexpr double leastGrowth = 1.2;
/// Below this share of their time, the workers' waiting is not worth a mention.
constexpr double slightShare = 0.05;

/// Only a thread can hold one, so any beyond this many would lie idle.
double mostHeldAtOnce(const Case& period) {
    double most = 0;
    for (const Load& visit : visitsOf(period.setup)) {
        forEachUse(visit.traits, [&](NodeId resource, int count) {
            if (resource == period.node) most += static_cast<double>(count) * period.graph.sizeOf(visit.pool);
        });
    }
    return most;
}

bool areHeldTogether(const Setup& setup, NodeId one, NodeId other) {
    return std::ranges::any_of(visitsOf(setup), [&](const Load& visit) {
        return uses(visit.traits, one) && uses(visit.traits, other);
    });
}

std::optional<Remedy> moreOfIt(const Case& period, Demand demand, int size) {
    demand.resources.resize(period.graph.nodes().size());
    ResourceDemand& own = demand.resources[period.node];
    own = {std::max(own.held, size * leastGrowth), std::max(own.mostAtOnce, 1)};
    if (period.graph.pools() == 1) return roomFor(demand, period);
    // The pools that share it are sized by their own findings.
    return resizedTo(sizeFor(std::min(own.held * spare, std::max(mostHeldAtOnce(period), size + 1.0))),
                     period.node, period);
}

/// In each wording, %3 is "one of the 8 connections" or the like.
Phrase whatHappened(const Case& period, const ResourceSetup& resource) {
    const NodeLoad& load = period.load();
    Phrase said{.arguments = {percent(period.waitingShare()), text(load.refused)},
                .inserts = {resource.inWords(&ResourceWords::oneOf)}};
    if (load.refused > 0 && period.waitingShare() < slightShare) {
        said.wording = POOLSCOPE_WORDING("Phrase", "%2 tasks failed because they did not get %3 in time.");
    } else if (!period.runsShort()) {
        said.wording =
            POOLSCOPE_WORDING("Phrase", "Each task needs %3, and this load is %1 times what that allows.");
        said.arguments[0] = text(period.meanDemand().of(period.node).held / resource.settings.size);
    } else if (period.graph.pools() > 1) {
        said.wording =
            load.refused == 0
                ? POOLSCOPE_WORDING("Phrase", "Tasks waited %1 on average for %3.")
                : POOLSCOPE_WORDING("Phrase", "Tasks waited %1 on average for %3, and %2 never got one.");
        said.arguments[0] =
            text(fromSeconds(load.waiting * load.seconds / std::max(static_cast<double>(load.asked), 1.0)));
    } else {
        said.wording =
            load.refused == 0
                ? POOLSCOPE_WORDING("Phrase", "Workers spent %1 % of their time waiting for %3.")
                : POOLSCOPE_WORDING(
                      "Phrase",
                      "Workers spent %1 % of their time waiting for %3, and %2 tasks never got one.");
    }
    return said;
}

Finding leak(const Case& period, const ResourceSetup& resource, int leaked) {
    return {.text = {.wording = POOLSCOPE_WORDING(
                         "Phrase",
                         "%1 of the %2 have leaked. %3 Mend the leak: more of them would only put this off."),
                     .arguments = {text(leaked)},
                     .inserts = {resource.inWords(&ResourceWords::amount), whatHappened(period, resource)}},
            .explains = period.heldUp(),
            .title = resource.row().words.shortageTitle};
}

}  // namespace

/// Finds a shortage of any kind of resource. The kind's row gives the code, the words and the remedy.
Found resourceBound(const Case& period) {
    const Demand demand = period.meanDemand();
    // Too few workers never line up at a resource, but more of them would. The finding of a lone pool sizes
    // both.
    const bool isTighter = period.graph.pools() > 1 && period.resource().isLimited() &&
                           period.resource().settings.size < period.graph.sizeOf(period.poolId) &&
                           demand.of(period.node).held > period.resource().settings.size;
    const std::optional<NodeId> fixedLimit = fixedLimitOn(demand, period.setup);
    // Those that line up at a lock or a service keep their connections, which are short only for that reason.
    if (fixedLimit && fixedLimit != period.node && period.whole.loads[*fixedLimit].hasLine() &&
        areHeldTogether(period.setup, period.node, *fixedLimit))
        return {};
    const bool wouldBind =
        (fixedLimit == period.node && period.load().hasLine()) ||
        ((isTighter || fixedLimit == period.node) && period.mean(&PoolTotals::overloadedFor) > 0);
    if (period.isInCycle() || !(period.runsShort() || wouldBind)) return {};
    const ResourceSetup resource = period.resourceAtItsShortest();
    if (const int leaked = period.graph.nodes()[period.node].leaked; leaked > 0)
        return leak(period, resource, leaked);

    // In these cases something else keeps it from coming back, so more of it would be held just as long.
    if ((period.hung() && !period.load().isMostlyHeldInCalls()) || period.isOnlyStalled() ||
        demand.cores > period.setup.cores)
        return {};

    const std::optional<Remedy> remedy =
        resource.row().mayGrow() ? moreOfIt(period, demand, resource.settings.size) : std::nullopt;
    const bool lacksWorkers = demand.workers > period.mean(&PoolTotals::workersUsable);
    // While nobody lines up at a lock or a service, it is the workers that hold the load back first.
    const bool workersToo = resource.row().mayGrow()
                                ? lacksWorkers || (remedy && remedy->change.pool.settings.core)
                                : !period.runsShort() && !period.load().hasLine();
    const char* wording =
        workersToo
            ? POOLSCOPE_WORDING("Phrase", "%1 This load needs more workers as well: add those, and %2.")
            : POOLSCOPE_WORDING("Phrase", "%1 More workers would not help: %2.");
    return {{.text = {.wording = wording,
                      .inserts = {whatHappened(period, resource), resource.inWords(&ResourceWords::advice)}},
             .remedy = remedy,
             .explains = wouldBind && period.heldUp().empty() ? std::vector{period.poolId} : period.heldUp(),
             .title = resource.row().words.shortageTitle}};
}

}  // namespace poolscope::rule
