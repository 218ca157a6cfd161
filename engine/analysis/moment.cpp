#include "poolscope/analysis/moment.h"

#include "poolscope/events/event_facts.h"
#include "poolscope/scenario/system.h"

namespace poolscope {
namespace {

void addTo(PoolFrame& frame, const Event& event, const Catalogue& catalogue, const Observer& observer) {
    if (observer && event.pool != noNode) observer(event, frame.snapshot);
    frame.snapshot.add(event, catalogue);
    frame.trend.add(event);
    if (const auto took = latenciesOf(event)) frame.responses.add(took->response);
}

void settle(PoolFrame& frame, Instant now) {
    frame.snapshot.settleAt(now);
    frame.trend.advanceTo(now);
}

}  // namespace

SystemState::SystemState(const Scenario& scenario)
    : graph(scenario), flows(scenario, graph), stages(graph.pools()) {
    for (NodeId pool = 0; pool < graph.pools(); ++pool) pools.push_back({Snapshot(scenario, pool)});
}

Moment::Moment(const Scenario& scenario) : PoolFrame{Snapshot(scenario, isSystem(scenario) ? noNode : 0)} {
    if (snapshot.pool == noNode) system.emplace(scenario);
}

void Moment::add(const Event& event, const Catalogue& catalogue, const Observer& observer) {
    ++position;
    if (!system) {
        addTo(*this, event, catalogue, observer);
        return;
    }
    const EventContext context = system->graph.add(event, catalogue);
    system->flows.add(event, context, system->graph);
    for (const Event& seen : system->stages.split(event, context, system->graph))
        addTo(seen.pool == noNode ? *this : system->pools[seen.pool], seen, catalogue, observer);
    snapshot.now = event.at;
    for (PoolFrame& pool : system->pools) pool.snapshot.now = event.at;
}

void Moment::advanceTo(Instant now) {
    settle(*this, now);
    if (!system) return;
    system->graph.advanceTo(now);
    system->flows.advance(system->graph);
    for (PoolFrame& pool : system->pools) settle(pool, now);
}

}  // namespace poolscope
