#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

namespace {

std::optional<Remedy> moreRoom(const Case& period, std::int64_t rejected) {
    const double queue = period.settings().queue;
    const double workers = period.now.tally.largest;
    Demand demand = period.meanDemand();
    if (demand.workers >= busyShareOfFull * workers &&
        (queue >= 4 * workers || period.grew(&Tally::timedOut) > 0)) {
        return roomFor(demand.scaledTo(std::max(demand.workers, workers)), period);
    }
    if (period.grew(&Tally::timedOut) > 0) return std::nullopt;  // A longer wait would only time out.

    double users = 0;
    for (const Load& source : period.visits()) users += source.pace == Pace::Think ? source.callers : 0;
    if (users > queue) return queueOf(users, period);
    return queueOf(
        demand.workers > 0 ? std::max(2 * queue, 4 * workers) : queue + static_cast<double>(rejected),
        period);
}

}  // namespace

Found poolFull(const Case& period) {
    const std::int64_t refused = period.grew(&PoolTotals::refused);
    const std::int64_t rejected = std::min(refused, period.grew(Fate::Rejected));
    if (!period.losesBy(rejected)) return {};
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "%1 of %2 tasks were rejected: they came while every worker was busy and the queue (%3) "
                  "was full. Lengthen the queue if they can wait, or add workers if they cannot."),
              {text(rejected), text(period.grew(&Tally::submitted)), text(period.settings().queue)}},
             moreRoom(period, rejected)}};
}

}  // namespace poolscope::rule
