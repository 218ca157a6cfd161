#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found wakeUpRace(const Case& run) {
    const std::int64_t lost = run.now.races.lost - run.earlier.races.lost;
    const std::int64_t raced = lost + run.now.races.won - run.earlier.races.won;
    const std::int64_t submitted = run.grew(&Tally::submitted);

    // The verdict hangs on the race where that would at least double the refusals.
    if (raced == 0 || raced * 1000 < submitted || raced < run.grew(&Evidence::refused) - lost) return {};

    const PoolSettings& pool = run.setup.pool;
    const std::optional<Remedy> remedy =
        queueOf(pool.queue + run.now.tally.largest + run.now.races.mostAtOnce, run.setup);
    if (lost > 0) {
        return {{{POOLSCOPE_WORDING("Phrase",
                                    "%1 of %2 tasks were refused while a worker was free, but had not yet "
                                    "reached the queue. Give the queue a slot for each task of a burst, even "
                                    "though there are workers for them all."),
                  {text(lost), text(submitted)}},
                 remedy}};
    }
    return {{{pool.queue == 0
                  ? POOLSCOPE_WORDING(
                        "Phrase",
                        "%1 of %2 tasks came just as a worker finished, and fit only because it takes no "
                        "time here to get back. In Java it does, so some would be refused. Give the queue a "
                        "few slots. A worker_lag of 100us shows the worst case.")
                  : POOLSCOPE_WORDING(
                        "Phrase",
                        "%1 of %2 tasks fit only because workers here wake in no time. In Java a task holds "
                        "its slot until its worker has woken, so some would be refused. Give the queue a "
                        "slot for each task of a burst. A worker_lag of 100us shows the worst case."),
              {text(raced), text(submitted)}},
             remedy}};
}

}  // namespace poolscope::rule
