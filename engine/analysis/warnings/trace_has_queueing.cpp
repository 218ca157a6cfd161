#include "poolscope/analysis/warnings/case.h"
#include "poolscope/scenario/trace.h"

namespace poolscope::rule {

Found traceHasQueueing(const Case& period) {
    for (const Load& source : period.setup.sources) {
        if (!source.workIsTraced || !source.trace || source.trace->reading.servedBy) continue;
        const Crowding& crowding = source.trace->data->crowding;
        if (!crowding.slows) continue;
        return {{{POOLSCOPE_WORDING("Phrase",
                                    "The trace's requests took %1 while few were under way, and %2 while "
                                    "many were. That is queueing in the old service, and here it counts as "
                                    "work, so this run shows no cause and no size. Say how many requests "
                                    "that service could serve at once, with the trace's served_by."),
                  {text(crowding.workAmongFew), text(crowding.workAmongMany)}}}};
    }
    return {};
}

}  // namespace poolscope::rule
