#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

namespace {

Found stallStarvesBorrowers(const Case& period) {
    const Node& node = period.graph.nodes()[period.node];
    const std::int64_t failed = period.load().refused;
    if (failed == 0 || period.isInCycle() || !period.isOnlyStalled()) return {};
    const Span length = std::min(node.stalledUntil, period.graph.now()) - node.stalledSince;
    const char* wording =
        length == Span{}
            ? POOLSCOPE_WORDING("Phrase",
                                "Tasks kept what they had of the %3 for far longer than usual, so %2 others "
                                "never got one. The usual load fits, and more of them would be held just as "
                                "long. Give the work a timeout.")
            : POOLSCOPE_WORDING(
                  "Phrase",
                  "The work stalled for %1, so none of the %3 came back, and %2 tasks never got one. No "
                  "size mends that: with more of them, or more workers, tasks would only wait too.");
    return {{.text = {.wording = wording,
                      .arguments = {text(length), text(failed)},
                      .inserts = {period.resourceAtItsShortest().inWords(&ResourceWords::amount)}},
             .explains = {period.poolId}}};
}

}  // namespace

Found workStalls(const Case& period) {
    if (!period.graph.isPool(period.node)) return stallStarvesBorrowers(period);
    const std::int64_t timedOut = period.grew(&Tally::timedOut);
    if (!period.losesBy(timedOut)) return {};

    if (period.grew(&PoolTotals::hangsSeen) == 0) {
        const double stalledFor = period.grew(&PoolTotals::stalledFor);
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
