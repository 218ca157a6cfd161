#include "poolscope/analysis/warnings/remedies.h"
#include "poolscope/analysis/warnings/system_case.h"

namespace poolscope::rule {

Found deadlock(const Case& period) {
    if (const int parents = period.condition.deadlockedParents; parents > 0) {
        const int workers = sizeFor(parents + period.now.tally.queued);
        std::optional<Remedy> remedy;
        if (workers <= mostThreadsAdvised) {
            remedy = {
                {POOLSCOPE_WORDING("Phrase", "Do that, with %1 workers"), {text(workers)}},
                {.pool = {{.core = workers, .max = std::max(workers, period.setup.pool.max), .queue = 0},
                          PolicySpecs{{PolicyKind::CallerRuns}}}}};
        }
        return {{{POOLSCOPE_WORDING(
                      "Phrase",
                      "Every worker (%1) waits for children, which are among the %2 queued tasks and can "
                      "never get a worker. Give children a pool of their own, or use a hand-off with "
                      "caller-runs. What is queued already needs more workers to get free."),
                  {text(parents), text(period.now.tally.queued)}},
                 remedy}};
    }
    if (period.condition.deadlockedBorrowers == 0 || !period.setup.connections) return {};

    const int size = period.setup.connections->size;
    int mostHeld = 2;
    for (const Load& source : period.setup.sources) mostHeld = std::max(mostHeld, source.traits.connections);
    const int enough = sizeFor(size + static_cast<double>(period.now.tally.workers) * (mostHeld - 1));
    return {
        {{POOLSCOPE_WORDING("Phrase",
                            "%1 tasks each hold a connection and wait for another, so none of the %2 can "
                            "come back. Use one connection a task, or have more connections than workers."),
          {text(period.condition.deadlockedBorrowers), text(size)}},
         Remedy{{POOLSCOPE_WORDING("Phrase", "Try %1 connections"), {text(enough)}},
                {.connections = ConnectionKeys{enough}}}}};
}

FoundInSystem deadlockInSystem(const SystemCase& period) {
    if (!period.deadlock) return {};
    std::vector<NodeId> ring = period.deadlock->cycle;
    ring.push_back(ring.front());
    const char* wording =
        period.deadlock->hasDeadline
            ? POOLSCOPE_WORDING("Phrase",
                                "%1 threads waited in a ring, or behind it, until a timeout broke it: %2. "
                                "Each holds what the one before it needs. Give the call that comes back a "
                                "pool of its own, or hold nothing across it.")
            : POOLSCOPE_WORDING(
                  "Phrase",
                  "%1 threads wait for ever in a ring, or behind it: %2. Each holds what the one before it "
                  "needs. Give the call that comes back a pool of its own, or hold nothing across it.");
    if (std::ranges::max(ring) >= period.graph.pools())
        wording = period.deadlock->hasDeadline
                      ? POOLSCOPE_WORDING(
                            "Phrase",
                            "%1 threads waited in a ring, or behind it, until a timeout broke it: %2. They "
                            "hold a connection while they wait for work that needs one too. Give it back "
                            "first, or have more connections than there are workers that can hold one so.")
                      : POOLSCOPE_WORDING(
                            "Phrase",
                            "%1 threads wait for ever in a ring, or behind it: %2. They hold a connection "
                            "while they wait for work that needs one too. Give it back first, or have more "
                            "connections than there are workers that can hold one so.");
    return {{ring.front(),
             {{wording, {text(period.deadlock->threads), period.namesOf(ring)}}},
             period.deadlock->caught}};
}

}  // namespace poolscope::rule
