#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found loadSpike(const Case& period) {
    const std::int64_t refused = period.grew(&PoolTotals::refusedInOverload);
    // In the window, an overload that goes on is reported as such.
    const bool goesOn = period.condition.overloaded;
    if (refused == 0 || refused * 2 < period.grew(&PoolTotals::refused) ||
        (goesOn && period.scope == Scope::Live) || period.mean(&PoolTotals::overloadedFor) >= lastingShare ||
        period.grew(&PoolTotals::overloadedFor) < 1)
        return {};
    const Demand peak = period.now.demand.scaledTo(period.now.peakWorkersNeeded);
    return {
        {{goesOn
              ? POOLSCOPE_WORDING("Phrase",
                                  "For %1 the load needed up to %2 workers, and %3 of %4 tasks were refused "
                                  "then. It had not eased by the end, so a longer queue may only put the "
                                  "refusals off. Size the pool for that load.")
              : POOLSCOPE_WORDING("Phrase",
                                  "For %1 the load needed up to %2 workers, and %3 of %4 tasks were refused "
                                  "then. The rest of the time it fits. Size the pool for that peak, or the "
                                  "queue for the excess, if those tasks can wait."),
          {text(fromSeconds(period.grew(&PoolTotals::overloadedFor))), text(peak.workers), text(refused),
           text(period.grew(&Tally::submitted))}},
         roomFor(peak, period)}};
}

}  // namespace poolscope::rule
