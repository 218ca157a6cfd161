#include "poolscope/analysis/warnings/remedies.h"

#include <cmath>

namespace poolscope::rule {

namespace {

Phrase labelOf(const Change& change) {
    const std::optional<int> workers = change.pool.settings.core;
    const std::optional<int> connections = change.resource ? change.resource->size : std::nullopt;
    const std::optional<int> cores = change.machine ? change.machine->cores : std::nullopt;
    const std::optional<int> callers = change.load.callers;

    std::vector<std::string> sizes;
    for (const std::optional<int>& size : {workers, connections, cores, callers}) {
        if (size) sizes.push_back(text(*size));
    }
    if (sizes.size() > (workers ? 2 : 1))
        return {POOLSCOPE_WORDING("Phrase", "Raise each limit to fit the load")};
    if (change.resource) {
        const ResourceWords& words = rowOf(change.resource->kind).words;
        if (!workers) return {words.tryLabel, sizes};
        return {.wording = POOLSCOPE_WORDING("Phrase", "Try %1 workers, %2"),
                .arguments = {sizes.front()},
                .inserts = {{words.amount, {sizes.back()}}}};
    }
    if (cores)
        return {workers ? POOLSCOPE_WORDING("Phrase", "Try %1 workers, %2 cores")
                        : POOLSCOPE_WORDING("Phrase", "Try %1 cores"),
                sizes};
    if (callers)
        return {workers ? POOLSCOPE_WORDING("Phrase", "Try %1 workers, %2 callers")
                        : POOLSCOPE_WORDING("Phrase", "Try %1 callers"),
                sizes};
    return {POOLSCOPE_WORDING("Phrase", "Try %1 workers"), sizes};
}

ResourceKeys keysFor(int size, NodeId id, const Case& period) {
    const ResourceSetup& resource = period.setup.nodes.resource(id);
    return {.size = size, .name = period.whole.run.isSystem() ? resource.name : "", .kind = resource.kind};
}

/// One change can resize one resource, so this picks the one that has the furthest to grow.
std::optional<ResourceKeys> shortestResource(const Demand& demand, int threads, const Case& period) {
    std::optional<ResourceKeys> shortest;
    double mostGrowth = 1;
    for (const NodeId id : period.setup.nodes.resourceIds()) {
        const ResourceSetup& resource = period.setup.nodes.resource(id);
        const ResourceDemand need = demand.of(id);
        if (!resource.isLimited() || !resource.row().mayGrow() || need.mostAtOnce == 0) continue;
        const double againstDeadlock = 1 + static_cast<double>(threads) * (need.mostAtOnce - 1);
        const int size = sizeFor(std::max(need.held * spare, againstDeadlock));
        const double growth = static_cast<double>(size) / resource.settings.size;
        if (growth > mostGrowth) shortest = keysFor(size, id, period);
        mostGrowth = std::max(mostGrowth, growth);
    }
    return shortest;
}

/// Each awaited task holds a worker of the calling pool. Returns a pool whose workers would run out.
std::optional<NodeId> callerThatWouldJam(const Case& period) {
    const WaitGraph& graph = period.graph;
    const double busy = graph.nodes()[period.node].busy.sumAt(graph.now());
    for (NodeId caller = 0; caller < graph.pools(); ++caller) {
        const bool waits = graph.nodes()[caller].waitsOn[period.node].sumAt(graph.now()) > busy / 2;
        if (caller != period.node && waits && workersHeld(period.setup, caller) >= graph.sizeOf(caller))
            return caller;
    }
    return std::nullopt;
}

/// The pool is a bulkhead. If the calling pool keeps it from ever being short, there is nothing to say.
Found keptAsBulkhead(const Case& period, int workers, NodeId caller) {
    constexpr double slightQueue = 0.1;  // This is a share of the time that its workers were busy.
    const WaitGraph& graph = period.graph;
    const Node& node = graph.nodes()[period.node];
    if (node.refused == 0 && node.waiting.sumAt(graph.now()) <= slightQueue * node.busy.sumAt(graph.now()))
        return {};
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "Its load calls for about %1 workers, and it has %2. But each of its tasks also holds a "
                  "worker of %3, which has %4, so growing it alone would only move the jam there. Make the "
                  "work quicker, keep it small as a bulkhead, or size both with Tune."),
              {text(workers), text(graph.sizeOf(period.node)), printable(graph.nameOf(caller)),
               text(graph.sizeOf(caller))}}}};
}

}  // namespace

int sizeFor(double wanted) {
    return static_cast<int>(std::clamp<double>(std::ceil(wanted - 1e-6), 1, limit::size));
}

std::optional<NodeId> fixedLimitOn(const Demand& demand, const Setup& setup) {
    for (const NodeId id : setup.nodes.resourceIds()) {
        const ResourceSetup& resource = setup.nodes.resource(id);
        if (!resource.row().mayGrow() && demand.of(id).held > resource.settings.size) return id;
    }
    return std::nullopt;
}

std::optional<Remedy> roomFor(const Demand& demand, const Case& period) {
    const Setup& setup = period.setup;
    if (fixedLimitOn(demand, setup)) return std::nullopt;
    Change change;
    const PoolSettings& pool = period.settings();
    const int workers = sizeFor(demand.workers * spare);
    int threads = workers;

    // Past core, the JDK adds a worker only once the whole queue has filled.
    const bool growsInTime = pool.growth == Growth::ThreadsFirst || pool.queue <= workers;
    if (workers > (growsInTime ? pool.max : std::max(pool.core, 1)))
        change.pool.settings = {.core = workers, .max = std::max(workers, pool.max)};

    // A resource that several pools may share has its own finding.
    if (setup.nodes.poolCount() == 1)
        change.resource =
            shortestResource(demand, std::max(workers, std::min(pool.max, limit::size)), period);
    if (const int cores = sizeFor(demand.cores * spare); cores > setup.cores)
        change.machine = MachineKeys{cores};
    if (demand.waitingSource && demand.callers * spare > period.monitor.waitingSourceOf(demand).callers) {
        // They also wait while their tasks queue.
        const int callers = sizeFor(demand.callers * 2 + 4);
        change.source = period.monitor.waitingSourceOf(demand).name;
        change.load.callers = callers;
        threads += callers;
    }
    if (change == Change{} || threads > mostThreadsAdvised) return std::nullopt;
    return Remedy{labelOf(change), change};
}

std::optional<Remedy> resizedTo(int size, NodeId resource, const Case& period) {
    if (!period.setup.nodes.resource(resource).row().mayGrow()) return std::nullopt;
    const Change change{.resource = keysFor(size, resource, period)};
    return Remedy{labelOf(change), change};
}

Found fittedToSystem(Finding finding, const Case& period) {
    if (!finding.remedy || !period.whole.run.isSystem()) return finding;
    Change& change = finding.remedy->change;
    change.pool.name = period.pool().name;
    const int workers = std::max(change.pool.settings.core.value_or(0), change.pool.settings.max.value_or(0));
    const auto isCalled = [&change](const Load& load) {
        return appliesTo(change, load) && !load.route.call.empty();
    };
    // For calls there may be several to change, above this pool too, and one change names only one.
    if (change.load != LoadKeys{} && std::ranges::any_of(period.visits(), isCalled)) {
        finding.remedy.reset();
    } else if (period.graph.isPool(period.node) && workers > period.graph.sizeOf(period.node)) {
        if (const std::optional<NodeId> caller = callerThatWouldJam(period))
            return keptAsBulkhead(period, workers, *caller);
    }
    return finding;
}

std::optional<Remedy> queueOf(double slots, const Case& period) {
    const int size = sizeFor(slots);
    if (size <= period.settings().queue) return std::nullopt;
    return Remedy{{POOLSCOPE_WORDING("Phrase", "Try a queue of %1"), {text(size)}},
                  {.pool = {{.queue = size}}}};
}

Remedy rejectInstead() {
    return {{POOLSCOPE_WORDING("Phrase", "Reject instead")},
            {.pool = {.policy = PolicySpecs{{PolicyKind::Abort}}}}};
}

}  // namespace poolscope::rule
