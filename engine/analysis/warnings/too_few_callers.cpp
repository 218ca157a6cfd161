#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found tooFewCallers(const Case& period) {
    Demand demand = period.meanDemand();
    if (!period.fallsBehind || !demand.waitingSource || period.now.tally.backlog <= period.now.tally.queued)
        return {};
    const int callers = period.monitor.waitingSourceOf(demand).callers;
    constexpr double busyCallersShare = 0.8;  // Callers that are less busy than this are not the limit.
    if (demand.callers < callers * busyCallersShare) return {};

    demand.callers = std::max<double>(demand.callers, callers);
    return {
        {{POOLSCOPE_WORDING(
              "Phrase",
              "Each caller awaits its result before it sends the next task, and %1 cannot keep up: %2 "
              "arrivals wait for a caller, while the workers are %3 % busy. Add callers, or do not wait."),
          {text(callers), text(period.now.tally.backlog), percent(period.busyShare())}},
         roomFor(demand, period)}};
}

}  // namespace poolscope::rule
