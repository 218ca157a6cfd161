#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found callerHangs(const Case& period) {
    if (period.condition.hangingCallers == 0) {
        if (period.condition.awaitingDeferred == 0) return {};
        return {
            {{POOLSCOPE_WORDING("Phrase",
                                "Callers that wait for ever: %1. Their tasks are deferred, and nothing "
                                "offers those to the pool again. Redeliver them, or wait with a timeout."),
              {text(period.condition.awaitingDeferred)}}}};
    }
    return {{{POOLSCOPE_WORDING("Phrase",
                                "Callers that wait for ever: %1. The future of a dropped task never "
                                "completes. Wait with a timeout, or reject instead of dropping."),
              {text(period.condition.hangingCallers)}},
             period.grew(Fate::Drained) == 0 ? std::optional(rejectInstead()) : std::nullopt}};
}

}  // namespace poolscope::rule
