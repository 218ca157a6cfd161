#include "poolscope/analysis/demand.h"

#include <algorithm>

#include "poolscope/scenario/flow.h"

namespace poolscope {

Demand demandAt(Instant now, const Setup& setup, const std::vector<SourceSpan>& sources) {
    Demand demand;
    for (std::size_t index = 0; index < sources.size(); ++index) {
        const SourceSpan& source = sources[index];
        const Load& load = setup.sources[index];
        if (load.pace == Pace::Think || source.tasksLeft == 0 || now >= source.stop) continue;
        demand.until = std::min(demand.until, now < source.start ? source.start : source.stop);
        if (now < source.start) continue;

        const Flow flow = flowAt(load, source.start, now);
        demand.until = std::min(demand.until, flow.until);
        const Traits& traits = load.traits;
        const bool cutShort =
            traits.interruptible && traits.onTimeout == OnTimeout::Interrupt && traits.wait != noWait;
        const Span each = std::min(after(flow.work, traits.cpu.mean()), cutShort ? traits.wait : endless);
        demand.rate += flow.rate;
        demand.workers += flow.rate * (toSeconds(each) + traits.children * toSeconds(flow.work));
        demand.cores += flow.rate * toSeconds(std::min(traits.cpu.mean(), each));
    }
    return demand;
}

}  // namespace poolscope
