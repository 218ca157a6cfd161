#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found wakeUpRace(const Case& period) {
    constexpr std::int64_t rarestRace = 1000;  // A race for fewer than one task in this many is ignored.
    const std::int64_t lost = period.now.races.lost - period.earlier.races.lost;
    const std::int64_t raced = lost + period.now.races.won - period.earlier.races.won;
    const std::int64_t submitted = period.grew(&Tally::submitted);

    // The verdict depends on the race where that would at least double the refusals.
    if (raced == 0 || raced * rarestRace < submitted || raced < period.grew(&PoolTotals::refused) - lost)
        return {};

    if (period.tooWideFanOut()) return {};  // Those tasks are refused however soon the workers wake.
    const PoolSettings& pool = period.settings();
    const std::optional<Remedy> remedy =
        queueOf(pool.queue + period.now.tally.largest + period.now.races.mostAtOnce, period);
    if (lost > 0) {
        return {{{POOLSCOPE_WORDING("Phrase",
                                    "%1 of %2 tasks were refused while a worker was free, but had not yet "
                                    "reached the queue. Give the queue a slot for each task of a burst, even "
                                    "though there are workers for them all."),
                  {text(lost), text(submitted)}},
                 remedy}};
    }
    if (const std::int64_t refused = period.grew(&PoolTotals::refused); period.losesBy(refused)) {
        return {{{POOLSCOPE_WORDING("Phrase",
                                    "%1 of %2 tasks were refused, and %3 more fit only because workers here "
                                    "wake in no time. In Java some of those would be refused too. Give the "
                                    "queue a slot for each task of a burst."),
                  {text(refused), text(submitted), text(raced)}},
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
