#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found cancelledHoldSlots(const Case& period) {
    if (period.grew(&PoolTotals::refusedBesideCancelled) == 0) return {};
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "Tasks refused while cancelled ones held slots: %1. A cancelled task stays queued until a "
                  "worker reaches it. Call purge(), or remove a task as you cancel it."),
              {text(period.grew(&PoolTotals::refusedBesideCancelled))}},
             Remedy{{POOLSCOPE_WORDING("Phrase", "Purge now")}, {.action = Action::Purge}}}};
}

}  // namespace poolscope::rule
