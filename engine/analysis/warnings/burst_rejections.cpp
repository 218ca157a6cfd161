#include <cmath>

#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found burstRejections(const Case& run) {
    const bool mostlyIdle =
        run.busyShare() <= 0.7 && run.grew(&Evidence::workersNeeded) <= run.grew(&Evidence::workersUsable);
    // A pool that is still starting up looks idle.
    const bool tooEarly = run.scope == Scope::Live && run.earlier.at == Instant{};
    if (run.grew(&Evidence::refused) == 0 || !mostlyIdle || tooEarly) return {};
    return {
        {{POOLSCOPE_WORDING("Phrase",
                            "%1 of %2 tasks were refused, although the workers were only %3 % busy. Arrivals "
                            "bunch up, and a longer queue would carry the pool over those moments."),
          {text(run.grew(&Evidence::refused)), text(run.grew(&Tally::submitted)),
           text(std::round(run.busyShare() * 100))}},
         queueOf(2.0 * std::max({run.setup.pool.queue, run.now.tally.largest, 5}), run.setup)}};
}

}  // namespace poolscope::rule
