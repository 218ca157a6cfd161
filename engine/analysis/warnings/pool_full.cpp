#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

namespace {

std::optional<Remedy> moreRoom(const Case& run, std::int64_t rejected) {
    const double queue = run.setup.pool.queue;
    const double workers = run.now.tally.largest;
    Demand demand = run.meanDemand();
    if (demand.workers >= 0.7 * workers && (queue >= 4 * workers || run.grew(&Tally::timedOut) > 0)) {
        return roomFor(demand.scaledTo(std::max(demand.workers, workers)), run.setup);
    }
    if (run.grew(&Tally::timedOut) > 0) return std::nullopt;  // a longer wait would only time out

    double users = 0;
    for (const Load& source : run.setup.sources) users += source.pace == Pace::Think ? source.callers : 0;
    if (users > queue) return queueOf(users, run.setup);
    return queueOf(
        demand.workers > 0 ? std::max(2 * queue, 4 * workers) : queue + static_cast<double>(rejected),
        run.setup);
}

}  // namespace

Found poolFull(const Case& run) {
    const std::int64_t refused = run.grew(&Evidence::refused);
    const std::int64_t rejected = std::min(refused, run.grew(Fate::Rejected));
    if (!run.losesBy(rejected)) return {};
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "%1 of %2 tasks were rejected: they came while every worker was busy and the queue (%3) "
                  "was full. Lengthen the queue if they can wait, or add workers if they cannot."),
              {text(rejected), text(run.grew(&Tally::submitted)), text(run.setup.pool.queue)}},
             moreRoom(run, rejected)}};
}

}  // namespace poolscope::rule
