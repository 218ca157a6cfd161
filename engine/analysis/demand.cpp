#include "poolscope/analysis/demand.h"

#include <algorithm>
#include <limits>

#include "poolscope/scenario/flow.h"

namespace poolscope {

Demand Demand::scaledTo(double busyWorkers) const {
    Demand scaled = *this;
    for (double* part : {&scaled.rate, &scaled.workers, &scaled.cores, &scaled.connections, &scaled.callers})
        *part *= workers > 0 ? busyWorkers / workers : 0;
    return scaled;
}

Demand demandAt(Instant now, const Setup& setup, const std::vector<SourceSpan>& sources) {
    Demand demand;
    for (std::size_t index = 0; index < setup.sources.size(); ++index) {
        const Load& load = setup.sources[index];
        const SourceSpan& source = sources[load.route.source];
        if (load.pace == Pace::Think || source.tasksLeft == 0 || now >= source.stop) continue;
        demand.until = std::min(demand.until, now < source.start ? source.start : source.stop);
        if (now < source.start) continue;

        Flow flow = flowAt(load, source.start, now);
        flow.rate *= load.route.times;
        demand.until = std::min(demand.until, flow.until);
        const Traits& traits = load.traits;
        const bool cutShort =
            traits.interruptible && traits.onTimeout == OnTimeout::Interrupt && traits.wait != noWait;
        const Span each =
            std::min(after(after(after(flow.work, load.lead()), traits.cpu.mean()), load.inSteps),
                     cutShort ? traits.wait : endless);
        demand.rate += flow.rate;
        demand.workers += flow.rate * (toSeconds(each) + traits.children * toSeconds(flow.work) +
                                       (1 + traits.children) * toSeconds(setup.pool.workerLag));
        demand.cores += flow.rate * toSeconds(std::min(traits.cpu.mean(), each));
        demand.lasts &= source.tasksLeft > std::numeric_limits<std::int64_t>::max() / 2;
        if (traits.connections > 0) {
            demand.connections +=
                flow.rate * toSeconds(each - std::min(each, load.lead())) * (traits.connections + 1) / 2;
            demand.mostHeld = std::max(demand.mostHeld, traits.connections);
        }
        const double callers = traits.wait == noWait ? 0 : flow.rate * toSeconds(std::min(each, traits.wait));
        const int others = demand.waitingSource ? setup.sources[*demand.waitingSource].callers : 1;
        if (callers / load.callers > demand.callers / others) {
            demand.callers = callers;
            demand.waitingSource = index;
        }
    }
    return demand;
}

}  // namespace poolscope
