#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found discardOldestHandOff(const Case& period) {
    const bool setSo =
        period.settings().queue == 0 && hasPolicy(period.pool().policies, PolicyKind::DiscardOldest);
    if (!setSo && period.grew(&PoolTotals::oldestAtHandOff) == 0) return {};
    return {{{POOLSCOPE_WORDING("Phrase",
                                "A hand-off has no queued task for discard-oldest to drop. The JDK then "
                                "recurses until its stack overflows. Tasks that met this here, and were "
                                "passed on: %1. Give the queue slots, or change the policy."),
              {text(period.grew(&PoolTotals::oldestAtHandOff))}},
             rejectInstead()}};
}

}  // namespace poolscope::rule
