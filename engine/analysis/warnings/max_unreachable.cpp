#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found maxUnreachable(const Case& run) {
    const PoolSettings& pool = run.setup.pool;
    if (usableWorkers(pool) == pool.max) return {};
    std::optional<Remedy> remedy;
    if (std::min<double>(pool.max, run.now.demand.workers + run.now.tally.queued) <= mostThreadsAdvised)
        remedy = {{POOLSCOPE_WORDING("Phrase", "Start threads first")},
                  {.pool = {{.growth = Growth::ThreadsFirst}}}};
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "The pool grows only when its queue is full, and an unbounded queue never is. So it stays "
                  "at %1, short of its max of %2. Raise core, bound the queue, or start threads first."),
              {text(usableWorkers(pool)), pool.max == unbounded ? "∞" : text(pool.max)}},
             remedy}};
}

}  // namespace poolscope::rule
