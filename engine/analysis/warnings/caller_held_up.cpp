#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found callerHeldUp(const Case& period) {
    const std::int64_t sentLate = period.grew(&PoolTotals::madeLate);
    const std::int64_t late = sentLate + (period.condition.heldCallers > 0 ? period.now.tally.backlog : 0);
    if (late == 0 || late * 100 < period.grew(&Tally::offered)) return {};

    int callers = 0;
    for (const Load& source : period.visits()) callers += source.callers;
    const double idle = period.grew(&PoolTotals::idleWhileCallersRan) /
                        std::max(period.grew(&PoolTotals::callersRanFor), 1e-9);
    // The caller counts as one more worker while it runs a task, so only more than one idle is a loss.
    if (callers <= 1 && idle > 1) {
        return {{{POOLSCOPE_WORDING("Phrase",
                                    "While the one caller ran a task itself, it submitted nothing, and %1 "
                                    "workers idled on average. So %2 arrivals were late. Use the policy "
                                    "block: the caller then waits for a slot, and keeps the workers fed."),
                  {text(idle), text(late)}},
                 Remedy{{POOLSCOPE_WORDING("Phrase", "Block instead")},
                        {.pool = {.policy = PolicySpecs{{PolicyKind::Block}}}}}}};
    }
    const Span mean = fromSeconds(period.grew(&PoolTotals::lateness) /
                                  static_cast<double>(std::max<std::int64_t>(sentLate, 1)));
    return {{{POOLSCOPE_WORDING("Phrase",
                                "The policy held callers up, so %1 arrivals were late. Those that have been "
                                "sent were %2 late on average. If a caller is an event loop, all else that "
                                "it serves waits too. Rejecting frees it, at the price of those tasks."),
              {text(late), text(mean)}},
             rejectInstead()}};
}

}  // namespace poolscope::rule
