#include <cmath>

#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found fallingBehind(const Case& run) {
    if (!run.fallsBehind) return {};
    const Demand demand = run.meanDemand();
    if (const std::int64_t deferred = run.now.tally.total(Fate::Compensated);
        deferred > run.now.tally.queued + run.now.tally.backlog) {
        return {
            {{POOLSCOPE_WORDING("Phrase",
                                "Tasks are deferred faster than they are delivered again: %1 are by now. "
                                "Deliver them more often, or give the pool the room to take them at first."),
              {text(deferred)}}}};
    }
    return {{{POOLSCOPE_WORDING("Phrase",
                                "While tasks kept arriving, ever more of them waited. The workers were %1 % "
                                "busy, and the pool does not catch up under such a load."),
              {text(std::round(run.busyShare() * 100))}},
             run.busyShare() >= 0.7 && run.grew(&Evidence::hangsSeen) == 0 ? roomFor(demand, run.setup)
                                                                           : std::nullopt}};
}

}  // namespace poolscope::rule
