#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

/// Finds the aftermath of an overload: the pool keeps up again, but with tasks that nobody waits for.
Found staleQueue(const Case& period) {
    constexpr std::int64_t leastLate = 10;  // Fewer late tasks may be bad luck.
    const std::int64_t late = period.grew(&Tally::completedLate);
    if (late < leastLate || late * 2 < period.grew(Fate::Completed) ||
        period.now.tally.queued <= period.now.tally.workers)
        return {};
    std::optional<Remedy> remedy;
    if (period.settings().order != Order::Lifo)
        remedy = {{POOLSCOPE_WORDING("Phrase", "Take the newest first")}, {.pool = {{.order = Order::Lifo}}}};
    return {{{POOLSCOPE_WORDING("Phrase",
                                "%1 of %2 tasks completed after their callers had given up, and %3 more are "
                                "queued. New tasks wait behind those until the queue has drained. Take the "
                                "newest first, or keep the queue short."),
              {text(late), text(period.grew(Fate::Completed)), text(period.now.tally.queued)}},
             remedy}};
}

}  // namespace poolscope::rule
