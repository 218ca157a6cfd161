#include "poolscope/analysis/demand.h"

#include <algorithm>

#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/visits.h"

namespace poolscope {

namespace {

/// Returns how long a task takes. One that is interrupted at its caller's timeout takes no longer than that.
Span timeOfTask(const Load& visit, const Flow& flow, Span inCalls) {
    const Traits& traits = visit.traits;
    const Span time = after(after(after(flow.work, visit.lead()), traits.cpu.mean()), inCalls);
    const bool cutShort =
        traits.interruptible && traits.onTimeout == OnTimeout::Interrupt && traits.wait != noWait;
    return cutShort ? std::min(time, traits.wait) : time;
}

void addResources(Demand& demand, const Load& visit, const Flow& flow) {
    const Traits& traits = visit.traits;
    const Span whole = timeOfTask(visit, flow, timeIn(visit.calls));
    forEachUse(traits, [&](NodeId resource, int count) {
        const Span held =
            resource == traits.service ? std::min(flow.work, whole) : whole - std::min(whole, visit.lead());
        demand.resources.resize(std::max<std::size_t>(demand.resources.size(), resource + 1));
        ResourceDemand& own = demand.resources[resource];
        own.held += flow.rate * toSeconds(held) * (count + 1) / 2;  // It takes them one after another.
        own.mostAtOnce = std::max(own.mostAtOnce, count);
    });
}

}  // namespace

NodeId mostLoadedNode(const Setup& setup) {
    Demand demand;
    std::vector<double> shares(setup.nodes.size());
    for (const Load& visit : visitsOf(setup)) {
        const Flow flow{visit.rate * visit.route.times, visit.traits.work.mean()};
        addResources(demand, visit, flow);
        if (!visit.route.isStep)
            shares[visit.pool] +=
                flow.rate * toSeconds(visit.ownTime()) / usableWorkers(setup.nodes.pool(visit.pool).settings);
    }
    for (const NodeId id : setup.nodes.resourceIds())
        shares[id] = demand.of(id).held / setup.nodes.resource(id).settings.size;
    return static_cast<NodeId>(std::ranges::max_element(shares) - shares.begin());
}

Demand Demand::scaledTo(double busyWorkers) const {
    Demand scaled = *this;
    const double factor = workers > 0 ? busyWorkers / workers : 0;
    for (double* part : {&scaled.rate, &scaled.workers, &scaled.cores, &scaled.callers}) *part *= factor;
    for (ResourceDemand& resource : scaled.resources) resource.held *= factor;
    return scaled;
}

Demand demandAt(Instant now, NodeId pool, const Setup& setup, const std::vector<Load>& visits,
                const std::vector<SourceSpan>& sources) {
    Demand demand;
    bool computes = false;
    std::vector<NodeId> used;
    for (std::size_t index = 0; index < visits.size(); ++index) {
        const Load& load = visits[index];
        const SourceSpan& source = sources[load.route.source];
        if (load.pace == Pace::Think || source.tasksLeft == 0 || now >= source.stop) continue;
        if (load.pool == pool)
            demand.until = std::min(demand.until, now < source.start ? source.start : source.stop);
        if (now < source.start) continue;

        Flow flow = flowAt(load, source.start, now);
        flow.rate *= load.route.times;
        const Traits& traits = load.traits;
        const Span each = timeOfTask(load, flow, load.inSteps);
        demand.cores += flow.rate * toSeconds(std::min(traits.cpu.mean(), each));
        addResources(demand, load, flow);
        if (load.pool != pool) continue;
        forEachUse(traits, [&used](NodeId resource, int /*count*/) { used.push_back(resource); });
        if (load.route.isStep) continue;

        computes |= flow.rate > 0 && traits.cpu.mean() > Span{};
        demand.until = std::min(demand.until, flow.until);
        demand.rate += flow.rate;
        // A fork-join pool makes up for a worker in a managed wait.
        const bool isMadeUpFor = traits.managed && stealsWork(setup.nodes.pool(pool).kind());
        demand.workers +=
            flow.rate * ((isMadeUpFor ? toSeconds(traits.cpu.mean())
                                      : toSeconds(each) + traits.children * toSeconds(flow.work)) +
                         (1 + traits.children) * toSeconds(setup.nodes.pool(pool).settings.workerLag));
        demand.lasts &= source.tasksLeft > SourceSpan::noCount / 2;
        const double callers = traits.wait == noWait ? 0 : flow.rate * toSeconds(std::min(each, traits.wait));
        const int others = demand.waitingSource ? visits[*demand.waitingSource].callers : 1;
        if (callers / load.callers > demand.callers / others) {
            demand.callers = callers;
            demand.waitingSource = index;
        }
    }
    if (!computes) demand.cores = 0;
    for (NodeId resource = 0; resource < std::ssize(demand.resources); ++resource) {
        if (std::ranges::count(used, resource) == 0) demand.resources[resource] = {};
    }
    return demand;
}

}  // namespace poolscope
