#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found cutByShutdown(const Case& period) {
    if (period.now.tally.state == PoolState::Running ||
        !period.losesBy(period.grew(Fate::Drained) + period.grew(Fate::Interrupted)))
        return {};
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "Queued tasks that were dropped: %1. Running ones that were interrupted: %2. shutdownNow() "
                  "does both. To let them finish, call shutdown() and then awaitTermination()."),
              {text(period.grew(Fate::Drained)), text(period.grew(Fate::Interrupted))}}}};
}

}  // namespace poolscope::rule
