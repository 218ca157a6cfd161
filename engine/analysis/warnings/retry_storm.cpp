#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found retryStorm(const Case& period) {
    constexpr double stormBusyShare = 0.85;  // A storm keeps nearly every worker busy.
    const std::int64_t retries = period.grew(&PoolTotals::retries);
    const std::int64_t first = period.grew(&Tally::submitted) - retries;
    const double needed = period.mean(&PoolTotals::workersNeeded);
    const double usable = period.mean(&PoolTotals::workersUsable);
    const double factor =
        1 + static_cast<double>(retries) / static_cast<double>(std::max<std::int64_t>(first, 1));

    // Retries of a mere rejection come back at once and take no worker, so the useful work must suffer too.
    const bool starved =
        (period.now.tally.completedInTime() - period.earlier.tally.completedInTime()) * 2 < first;
    if (retries < leastTasksToJudge || needed >= usable || needed * factor <= usable ||
        period.busyShare() < stormBusyShare || !starved)
        return {};
    return {{{POOLSCOPE_WORDING("Phrase",
                                "First attempts need %1 of the %2 workers, but retries multiply the load by "
                                "%3, so the pool cannot catch up. Even one retry can keep that going. Stop "
                                "retrying, or keep the queue too short for a task to time out in it."),
              {text(needed), text(usable), text(factor)}},
             Remedy{{POOLSCOPE_WORDING("Phrase", "Stop retrying")}, {.load = {.retries = 0}}}}};
}

}  // namespace poolscope::rule
