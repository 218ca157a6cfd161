#include "poolscope/analysis/warnings/remedies.h"

#include <cmath>

namespace poolscope::rule {

namespace {

Phrase labelOf(const Change& change) {
    const std::optional<int> workers = change.pool.settings.core;
    const std::optional<int> connections = change.connections ? change.connections->size : std::nullopt;
    const std::optional<int> cores = change.machine ? change.machine->cores : std::nullopt;
    const std::optional<int> callers = change.load.callers;

    std::vector<std::string> sizes;
    for (const std::optional<int>& size : {workers, connections, cores, callers}) {
        if (size) sizes.push_back(text(*size));
    }
    if (sizes.size() > (workers ? 2 : 1))
        return {POOLSCOPE_WORDING("Phrase", "Raise each limit to fit the load")};
    if (connections)
        return {workers ? POOLSCOPE_WORDING("Phrase", "Try %1 workers, %2 connections")
                        : POOLSCOPE_WORDING("Phrase", "Try %1 connections"),
                sizes};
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

}  // namespace

int sizeFor(double wanted) {
    return static_cast<int>(std::clamp<double>(std::ceil(wanted - 1e-6), 1, limit::size));
}

std::optional<Remedy> roomFor(const Demand& demand, const Setup& setup) {
    Change change;
    const PoolSettings& pool = setup.pool;
    const int workers = sizeFor(demand.workers * spare);
    int threads = workers;

    // Past core, the JDK adds a worker only once the whole queue has filled.
    const bool growsInTime = pool.growth == Growth::ThreadsFirst || pool.queue <= workers;
    if (workers > (growsInTime ? pool.max : std::max(pool.core, 1)))
        change.pool.settings = {.core = workers, .max = std::max(workers, pool.max)};

    if (setup.connections && setup.connections->whenExhausted != WhenExhausted::Grow && demand.mostHeld > 0) {
        const double againstDeadlock =
            1 +
            static_cast<double>(std::max(workers, std::min(pool.max, limit::size))) * (demand.mostHeld - 1);
        const int size = sizeFor(std::max(demand.connections * spare, againstDeadlock));
        if (size > setup.connections->size) change.connections = ConnectionKeys{size};
    }
    if (const int cores = sizeFor(demand.cores * spare); cores > setup.cores)
        change.machine = MachineKeys{cores};
    if (demand.waitingSource && demand.callers * spare > setup.sources[*demand.waitingSource].callers) {
        // They also wait while their tasks queue.
        const int callers = sizeFor(demand.callers * 2 + 4);
        change.source = setup.sources[*demand.waitingSource].name;
        change.load.callers = callers;
        threads += callers;
    }
    if (change == Change{} || threads > mostThreadsAdvised) return std::nullopt;
    return Remedy{labelOf(change), change};
}

std::optional<Remedy> queueOf(double slots, const Setup& setup) {
    const int size = sizeFor(slots);
    if (size <= setup.pool.queue) return std::nullopt;
    return Remedy{{POOLSCOPE_WORDING("Phrase", "Try a queue of %1"), {text(size)}},
                  {.pool = {{.queue = size}}}};
}

Remedy rejectInstead() {
    return {{POOLSCOPE_WORDING("Phrase", "Reject instead")},
            {.pool = {.policy = PolicySpecs{{PolicyKind::Abort}}}}};
}

}  // namespace poolscope::rule
