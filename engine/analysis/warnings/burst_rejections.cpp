#include <cmath>

#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found burstRejections(const Case& period) {
    const bool mostlyIdle = period.busyShare() <= 0.7 &&
                            period.grew(&Evidence::workersNeeded) <= period.grew(&Evidence::workersUsable);
    // A pool that is still starting up looks idle.
    const bool tooEarly = period.scope == Scope::Live && period.earlier.at == Instant{};
    if (period.grew(&Evidence::refused) == 0 || !mostlyIdle || tooEarly) return {};
    return {
        {{POOLSCOPE_WORDING("Phrase",
                            "%1 of %2 tasks were refused, although the workers were only %3 % busy. Arrivals "
                            "bunch up, and a longer queue would carry the pool over those moments."),
          {text(period.grew(&Evidence::refused)), text(period.grew(&Tally::submitted)),
           text(std::round(period.busyShare() * 100))}},
         queueOf(2.0 * std::max({period.setup.pool.queue, period.now.tally.largest, 5}), period.setup)}};
}

}  // namespace poolscope::rule
