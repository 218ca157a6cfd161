#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found callersTimeOut(const Case& period) {
    const std::int64_t timedOut = period.grew(&Tally::timedOut);
    if (!period.losesBy(timedOut)) return {};

    std::vector figures{text(timedOut), text(period.grew(&Tally::submitted))};
    for (const Load& source : period.visits()) {
        const Traits& traits = source.traits;
        const Span slow = source.slowOwnTime();
        if (traits.wait == noWait || slow <= traits.wait || slow > limit::span / 2) continue;
        figures.insert(figures.end(), {text(traits.wait), text(slow)});
        return {
            {{POOLSCOPE_WORDING(
                  "Phrase",
                  "The callers of %1 of %2 tasks timed out. They wait for %3, and the slowest tasks take %4 "
                  "even when they do not queue. No pool mends that: speed up the work, or wait longer."),
              figures}}};
    }
    const Demand demand = period.meanDemand();
    const bool tight = demand.workers >= busyShareOfFull * period.now.tally.largest &&
                       period.grew(&PoolTotals::hangsSeen) == 0;
    return {
        {{POOLSCOPE_WORDING("Phrase",
                            "The callers of %1 of %2 tasks timed out, since those tasks queued or ran for "
                            "longer than the callers wait. Add workers if they queued, or keep the queue "
                            "short enough to refuse them at once."),
          figures},
         tight ? roomFor(demand.scaledTo(std::max<double>(demand.workers, period.now.tally.largest)), period)
               : std::nullopt}};
}

}  // namespace poolscope::rule
