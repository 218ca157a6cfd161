#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found fallingBehind(const Case& period) {
    if (!period.fallsBehind) return {};
    const Demand demand = period.meanDemand();
    if (const std::int64_t deferred = period.now.tally.total(Fate::Compensated);
        deferred > period.now.tally.queued + period.now.tally.backlog) {
        return {
            {{POOLSCOPE_WORDING("Phrase",
                                "Tasks are deferred faster than they are delivered again: %1 are by now. "
                                "Deliver them more often, or give the pool the room to take them at first."),
              {text(deferred)}}}};
    }
    return {{{POOLSCOPE_WORDING("Phrase",
                                "While tasks kept arriving, ever more of them waited. The workers were %1 % "
                                "busy, and the pool does not catch up under such a load."),
              {percent(period.busyShare())}},
             period.busyShare() >= busyShareOfFull && period.grew(&PoolTotals::hangsSeen) == 0
                 ? roomFor(demand, period)
                 : std::nullopt}};
}

}  // namespace poolscope::rule
