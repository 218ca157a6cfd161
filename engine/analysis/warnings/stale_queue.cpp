#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

/// What is left after an overload: the pool keeps up again, but with tasks that nobody waits for any more.

Found staleQueue(const Case& run) {
    const std::int64_t late = run.grew(&Tally::completedLate);
    if (late < 10 || late * 2 < run.grew(Fate::Completed) || run.now.tally.queued <= run.now.tally.workers)
        return {};
    std::optional<Remedy> remedy;
    if (run.setup.pool.order != Order::Lifo)
        remedy = {{POOLSCOPE_WORDING("Phrase", "Take the newest first")}, {.pool = {{.order = Order::Lifo}}}};
    return {{{POOLSCOPE_WORDING("Phrase",
                                "%1 of %2 tasks completed after their callers had given up, and %3 more are "
                                "queued. New tasks wait behind those until the queue has drained. Take the "
                                "newest first, or keep the queue short."),
              {text(late), text(run.grew(Fate::Completed)), text(run.now.tally.queued)}},
             remedy}};
}

}  // namespace poolscope::rule
