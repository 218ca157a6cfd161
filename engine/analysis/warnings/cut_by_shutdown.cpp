#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found cutByShutdown(const Case& run) {
    if (run.now.tally.state == PoolState::Running ||
        !run.losesBy(run.grew(Fate::Drained) + run.grew(Fate::Interrupted)))
        return {};
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "Queued tasks that were dropped: %1. Running ones that were interrupted: %2. shutdownNow() "
                  "does both. To let them finish, call shutdown() and then awaitTermination()."),
              {text(run.grew(Fate::Drained)), text(run.grew(Fate::Interrupted))}}}};
}

}  // namespace poolscope::rule
