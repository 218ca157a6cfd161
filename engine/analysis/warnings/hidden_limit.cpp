#include "poolscope/analysis/warnings/case.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/scenario/trace.h"
#include "poolscope/scenario/visits.h"

namespace poolscope::rule {

Found hiddenLimit(const Case& period) {
    const std::optional<DumpCounts>& dump = period.monitor.dump();
    const bool borrows = std::ranges::any_of(
        visitsOf(period.setup), [](const Load& source) { return source.traits.connections > 0; });
    if (dump && dump->shortOfConnections() && !borrows) {
        return {
            {{POOLSCOPE_WORDING("Phrase",
                                "In the thread dump, %1 of %2 workers waited for a connection, and this "
                                "scenario's tasks hold none. More workers would only wait too. The "
                                "connection pool's size would settle it: import its settings with the rest."),
              {text(dump->awaitingConnection), text(dump->workers)}}}};
    }
    for (const Load& source : period.setup.sources) {
        if (!source.workIsTraced || !source.trace || !source.trace->reading.servedBy) continue;
        const Crowding& crowding = source.trace->data->crowding;
        if (!crowding.slows) continue;
        return {{{POOLSCOPE_WORDING("Phrase",
                                    "The trace's requests take longer when more workers are busy: %1 while "
                                    "at most %2 other requests are running, and %3 while %4 or more are. So "
                                    "the workers seem to wait for something that this scenario lacks, such "
                                    "as connections or a lock, and more workers will not help. A thread dump "
                                    "taken under load, or the connection pool's size, would settle it."),
                  {text(crowding.workAmongFew), text(crowding.few), text(crowding.workAmongMany),
                   text(crowding.many)}}}};
    }
    if (period.setup.cores != unbounded) return {};
    for (const Load& source : period.setup.sources) {
        const Observations* seen = observationsOf(source);
        if (seen != nullptr && seen->hiddenLimit) return {{seen->hiddenLimit->text}};
    }
    return {};
}

}  // namespace poolscope::rule
