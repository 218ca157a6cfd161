#include <algorithm>

#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {
namespace {

Finding parentsAwaitChildren(const Case& period) {
    const Tally& tally = period.now.tally;
    const int workers = sizeFor(tally.workers + tally.queued);
    std::optional<Remedy> remedy;
    if (workers <= mostThreadsAdvised) {
        remedy = {{POOLSCOPE_WORDING("Phrase", "Do that, with %1 workers"), {text(workers)}},
                  {.pool = {{.core = workers, .max = std::max(workers, period.settings().max), .queue = 0},
                            PolicySpecs{{PolicyKind::CallerRuns}}}}};
    }
    return {{POOLSCOPE_WORDING(
                 "Phrase",
                 "Every worker (%1) waits for children, which are among the %2 queued tasks and can "
                 "never get a worker. Give children a pool of their own, or use a hand-off with "
                 "caller-runs. What is queued already needs more workers to get free."),
             {text(tally.workers), text(tally.queued)}},
            remedy};
}

/// Each task holds one of a resource's places, and waits for a second.
Finding holdersWantMore(const Case& period, const WaitCycle& cycle, NodeId id) {
    const ResourceSetup& resource = period.setup.nodes.resource(id);
    int mostHeld = 2;
    for (const Load& source : period.visits()) mostHeld = std::max(mostHeld, source.traits.connections);
    const char* wording =
        cycle.hasDeadline
            ? POOLSCOPE_WORDING(
                  "Phrase",
                  "Tasks hold %3 while they wait for another, so they lock each other out of the %4 "
                  "until one gives up, as %2 did. Use one in each task, or have more of them than workers.")
            : POOLSCOPE_WORDING(
                  "Phrase",
                  "%1 tasks each hold %3 and wait for another one, so none of the %4 can be returned. Let "
                  "each task hold only one at a time, or provide more of them than there are workers.");
    const double enough =
        resource.settings.size + static_cast<double>(period.now.tally.largest) * (mostHeld - 1);
    return {
        {.wording = wording,
         .arguments = {text(cycle.holders), text(period.whole.loads[id].refused)},
         .inserts = {resource.inWords(&ResourceWords::awaited), resource.inWords(&ResourceWords::amount)}},
        resizedTo(sizeFor(enough), id, period)};
}

Phrase adviceOnCycle(const Case& period, const std::vector<NodeId>& resources) {
    if (resources.empty())
        return {POOLSCOPE_WORDING("Phrase",
                                  "Each holds what the one before it needs. Give the call that comes back a "
                                  "pool of its own, or hold nothing across it.")};
    if (resources.size() > 1)
        return {POOLSCOPE_WORDING("Phrase",
                                  "Each holds one of these while it waits for another. Take them in the "
                                  "same order everywhere, or hold only one at a time.")};
    const ResourceSetup& resource = period.setup.nodes.resource(resources.front());
    return {
        .wording = resource.row().mayGrow()
                       ? POOLSCOPE_WORDING(
                             "Phrase",
                             "They hold %1 while they wait for work that needs one too. Give it back "
                             "first, or have more of them than there are workers that can hold one so.")
                       : POOLSCOPE_WORDING(
                             "Phrase",
                             "They hold %1 while they wait for work that needs it too. Give it back first."),
        .inserts = {resource.inWords(&ResourceWords::awaited)}};
}

Finding anyCycle(const Case& period, const WaitCycle& cycle, const std::vector<NodeId>& resources) {
    std::vector<NodeId> closed = cycle.nodes;
    closed.push_back(closed.front());
    return {
        {.wording =
             cycle.hasDeadline
                 ? POOLSCOPE_WORDING(
                       "Phrase",
                       "%1 threads waited in a ring, or behind it, until a timeout broke it: %2. %3")
                 : POOLSCOPE_WORDING("Phrase", "%1 threads wait for ever in a ring, or behind it: %2. %3"),
         .arguments = {text(cycle.threads), period.namesOf(closed)},
         .inserts = {adviceOnCycle(period, resources)}}};
}

}  // namespace

/// Every deadlock is a cycle in the graph of who waits for whom. It is reported at the cycle's first node.
Found deadlock(const Case& period) {
    if (!period.whole.cycle || period.whole.cycle->nodes.front() != period.node) return {};
    const WaitCycle& cycle = *period.whole.cycle;
    std::vector<NodeId> resources;
    for (const NodeId node : cycle.nodes) {
        if (!period.graph.isPool(node) && std::ranges::count(resources, node) == 0) resources.push_back(node);
    }
    Finding finding = anyCycle(period, cycle, resources);
    if (!cycle.hasCalls && resources.empty()) finding = parentsAwaitChildren(period);
    if (!cycle.hasTasks && resources.size() == 1 &&
        period.setup.nodes.resource(resources.front()).row().mayGrow())
        finding = holdersWantMore(period, cycle, resources.front());
    finding.explains = cycle.caught;
    return finding;
}

}  // namespace poolscope::rule
