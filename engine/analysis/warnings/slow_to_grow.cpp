#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found slowToGrow(const Case& run) {
    const PoolSettings& pool = run.setup.pool;
    const Demand demand = run.meanDemand();
    const bool staysSmall = pool.growth == Growth::QueueFirst && demand.workers >= run.now.tally.largest &&
                            run.now.tally.largest < usableWorkers(pool);
    if (!staysSmall || !(run.fallsBehind || run.losesBy(run.grew(&Tally::timedOut)))) return {};
    return {
        {{POOLSCOPE_WORDING(
              "Phrase",
              "The load needs %1 workers, but the pool stays at %2 until all %3 slots of its queue are full, "
              "and %4 tasks wait meanwhile. Raise core, shorten the queue, or start threads first."),
          {text(demand.workers), text(run.now.tally.largest), text(pool.queue), text(run.now.tally.queued)}},
         roomFor(demand, run.setup)}};
}

}  // namespace poolscope::rule
