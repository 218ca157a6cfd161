#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found loadSpike(const Case& run) {
    const std::int64_t refused = run.grew(&Evidence::refusedInOverload);
    if (refused == 0 || refused * 2 < run.grew(&Evidence::refused) || run.predicament.overloaded ||
        run.mean(&Evidence::overloadedFor) >= 0.75 || run.grew(&Evidence::overloadedFor) < 1)
        return {};
    const Demand peak = run.now.demand.scaledTo(run.now.peakWorkersNeeded);
    return {{{POOLSCOPE_WORDING("Phrase",
                                "For %1 the load needed up to %2 workers, and %3 of %4 tasks were refused "
                                "then. The rest of the time it fits. Size the pool for that peak, or the "
                                "queue for the excess, if those tasks can wait."),
              {text(fromSeconds(run.grew(&Evidence::overloadedFor))), text(peak.workers), text(refused),
               text(run.grew(&Tally::submitted))}},
             roomFor(peak, run.setup)}};
}

}  // namespace poolscope::rule
