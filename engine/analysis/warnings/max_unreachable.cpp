#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found maxUnreachable(const Case& period) {
    const PoolSettings& pool = period.settings();
    if (usableWorkers(pool) == pool.max) return {};
    std::optional<Remedy> remedy;
    if (std::min<double>(pool.max, period.now.demand.workers + period.now.tally.queued) <= mostThreadsAdvised)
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
