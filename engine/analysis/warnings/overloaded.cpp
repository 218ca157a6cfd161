#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found overloaded(const Case& run) {
    // In the window, an overload that has only just begun counts as soon as it costs tasks.
    const bool lasting = run.mean(&Evidence::overloadedFor) >= 0.75;
    const bool fresh =
        run.scope == Scope::Live && run.predicament.overloaded && run.grew(&Evidence::refusedInOverload) > 0;
    const bool suffers = run.grew(&Evidence::refused) + run.grew(&Tally::timedOut) > 0 ||
                         run.now.waiting() > run.earlier.waiting() || run.fallsBehind;
    if (!(lasting || fresh) || run.grew(&Tally::offered) < 20 || !suffers || run.hung()) return {};

    const Demand demand = lasting ? run.meanDemand() : run.now.demand;
    const double usable = lasting ? run.mean(&Evidence::workersUsable) : usableWorkers(run.setup.pool);
    const std::optional<Remedy> remedy = roomFor(demand, run.setup);
    if (demand.cores > run.setup.cores) {
        return {{{POOLSCOPE_WORDING("Phrase",
                                    "%1 tasks/s need %2 cores, and there are %3. No pool and no queue can "
                                    "make up for that: add cores, or lower the load."),
                  {text(demand.rate), text(demand.cores), text(run.setup.cores)}},
                 remedy}};
    }

    // More workers would only get stuck too.
    if ((run.predicament.stuck + run.now.tally.writtenOff) * 3 >= usable) return {};
    // Callers that wait may be what holds it back.
    if (demand.workers <= usable || (lasting && run.busyShare() < 0.7)) return {};

    return {{{demand.workers * 1.25 > mostThreadsAdvised
                  ? POOLSCOPE_WORDING("Phrase",
                                      "%1 tasks/s need %2 workers, and the pool can use %3. That is too many "
                                      "threads for one pool: shorten the work, or spread the load.")
                  : POOLSCOPE_WORDING("Phrase",
                                      "%1 tasks/s need %2 workers, and the pool can use %3. A longer queue "
                                      "would only add waiting: add workers, or lower the load."),
              {text(demand.rate), text(demand.workers), text(usable)}},
             remedy}};
}

}  // namespace poolscope::rule
