#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found slowToGrow(const Case& period) {
    const PoolSettings& pool = period.settings();
    const Demand demand = period.meanDemand();
    const Tally& tally = period.now.tally;
    const bool grewLate = pool.growth == Growth::QueueFirst && demand.workers > pool.core &&
                          tally.largest > pool.core && tally.largest < usableWorkers(pool) &&
                          pool.queue / 20 >= tally.largest;
    if (grewLate && (period.scope == Scope::WholeRun || tally.queued * 2 >= pool.queue)) {
        return {
            {{POOLSCOPE_WORDING("Phrase",
                                "The load needs %1 workers, but past core (%2) the pool adds one only while "
                                "all %3 slots of its queue are full. So tasks waited behind a full queue "
                                "before it grew. Raise core, shorten the queue, or start threads first."),
              {text(demand.workers), text(pool.core), text(pool.queue)}},
             roomFor(demand, period)}};
    }

    const bool staysSmall = pool.growth == Growth::QueueFirst && pool.queue > 0 &&
                            demand.workers >= tally.largest && tally.largest < usableWorkers(pool);
    if (!staysSmall || !(period.fallsBehind || period.losesBy(period.grew(&Tally::timedOut)))) return {};
    return {
        {{POOLSCOPE_WORDING(
              "Phrase",
              "The load needs %1 workers, but the pool stays at %2 until all %3 slots of its queue are full, "
              "and %4 tasks wait meanwhile. Raise core, shorten the queue, or start threads first."),
          {text(demand.workers), text(tally.largest), text(pool.queue), text(tally.queued)}},
         roomFor(demand, period)}};
}

}  // namespace poolscope::rule
