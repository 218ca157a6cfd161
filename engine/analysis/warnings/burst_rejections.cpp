#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found burstRejections(const Case& period) {
    const double longerQueue = 2.0 * std::max({period.settings().queue, period.now.tally.largest, 5});
    if (const std::optional<int> widest = period.tooWideFanOut();
        widest && period.grew(&PoolTotals::refused) > 0) {
        return {{{POOLSCOPE_WORDING(
                      "Phrase",
                      "One call submits %1 tasks at once, and the workers and the queue together have "
                      "room for %2. Give the queue a slot for each, or submit fewer at a time."),
                  {text(*widest), text(period.settings().max + period.settings().queue)}},
                 queueOf(std::max<double>(longerQueue, *widest), period)}};
    }
    const bool mostlyIdle =
        period.busyShare() <= busyShareOfFull &&
        period.grew(&PoolTotals::workersNeeded) <= period.grew(&PoolTotals::workersUsable);
    // A pool that is still starting up looks idle.
    const bool tooEarly = period.scope == Scope::Live && period.earlier.at == Instant{};
    if (period.grew(&PoolTotals::refused) == 0 || !mostlyIdle || tooEarly) return {};
    return {
        {{POOLSCOPE_WORDING("Phrase",
                            "%1 of %2 tasks were refused, although the workers were only %3 % busy. Arrivals "
                            "bunch up, and a longer queue would carry the pool over those moments."),
          {text(period.grew(&PoolTotals::refused)), text(period.grew(&Tally::submitted)),
           percent(period.busyShare())}},
         queueOf(longerQueue, period)}};
}

}  // namespace poolscope::rule
