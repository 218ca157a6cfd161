#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

Found workStalls(const Case& period) {
    const std::int64_t timedOut = period.grew(&Tally::timedOut);
    if (!period.losesBy(timedOut)) return {};

    if (period.grew(&Evidence::hangsSeen) == 0) {
        const double stalledFor = period.grew(&Evidence::stalledFor);
        const double cameMeanwhile = stalledFor * period.now.demand.rate;
        if (cameMeanwhile * 2 < static_cast<double>(timedOut)) return {};
        return {{{POOLSCOPE_WORDING("Phrase",
                                    "The database stalled for %1, and %2 callers timed out. No size of pool "
                                    "mends that: more workers or connections would only wait too."),
                  {text(fromSeconds(stalledFor)), text(timedOut)}}}};
    }
    const Hang& hang = period.now.hang;
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "%1 of %2 workers stayed on their tasks for up to %3, where a task usually takes %4, and "
                  "%5 callers timed out. That frees no worker, and a larger pool would stall too. Give the "
                  "work itself a timeout: of the query, the socket or the call."),
              {text(hang.hung), text(hang.workers), text(hang.longest), text(hang.usual), text(timedOut)}}}};
}

}  // namespace poolscope::rule
