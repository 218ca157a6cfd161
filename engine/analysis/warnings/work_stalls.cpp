#include "poolscope/analysis/warnings/system_case.h"

namespace poolscope::rule {

namespace {

/// The span is zero if no stall was announced, and the tasks only took long.
Phrase stallOfConnections(Span stalledFor, std::int64_t failed) {
    if (stalledFor == Span{})
        return {POOLSCOPE_WORDING(
                    "Phrase",
                    "Tasks kept their connections for far longer than usual, so %1 others never got one. "
                    "The usual load fits, and more connections would be held just as long. Give the query a "
                    "timeout."),
                {text(failed)}};
    return {POOLSCOPE_WORDING(
                "Phrase",
                "The database stalled for %1, so no connection came back, and %2 tasks never got one. No "
                "size of pool mends that: more workers or connections would only wait too."),
            {text(stalledFor), text(failed)}};
}

Found stallStarvesBorrowers(const Case& period) {
    const std::int64_t failed = period.grew(&Evidence::borrowsFailed);
    if (failed == 0 || !period.connectionsWereHeldUp()) return {};
    return {{stallOfConnections(fromSeconds(period.grew(&Evidence::stalledFor)), failed)}};
}

}  // namespace

FoundInSystem workStallsInSystem(const SystemCase& period) {
    FoundInSystem found;
    for (NodeId set = period.graph.pools(); set < std::ssize(period.loads); ++set) {
        if (period.loads[set].refused == 0 || !period.isOnlyStalled(set)) continue;
        const Node& node = period.graph.nodes()[set];
        const Span length = std::min(node.stalledUntil, period.graph.now()) - node.stalledSince;
        found.push_back({set, {stallOfConnections(length, period.loads[set].refused)}});
    }
    return found;
}

Found workStalls(const Case& period) {
    const std::int64_t timedOut = period.grew(&Tally::timedOut);
    if (!period.losesBy(timedOut)) return stallStarvesBorrowers(period);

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
