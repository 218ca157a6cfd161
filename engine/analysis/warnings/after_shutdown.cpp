#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found afterShutdown(const Case& period) {
    if (period.grew(&PoolTotals::sentAfterShutdown) == 0) return {};
    return {{{POOLSCOPE_WORDING("Phrase",
                                "Tasks submitted after the pool was shut down: %1. It refuses them however "
                                "idle it is. Stop the callers first, and the pool after them."),
              {text(period.grew(&PoolTotals::sentAfterShutdown))}}}};
}

}  // namespace poolscope::rule
