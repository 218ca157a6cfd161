#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found poolPerRequest(const Case& period) {
    if (period.monitor.poolsMade() == 0) return {};
    return {{{POOLSCOPE_WORDING("Phrase",
                                "The service made %1 pools for these tasks, and used each only briefly. They "
                                "are shown as one pool without limits, since together they have none: each "
                                "new pool starts threads of its own, and one that is not shut down keeps "
                                "them. Make one pool when the service starts, and share it."),
              {text(period.monitor.poolsMade())}}}};
}

}  // namespace poolscope::rule
