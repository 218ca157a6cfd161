#include "poolscope/analysis/moment.h"

#include "poolscope/events/event_facts.h"
#include "poolscope/scenario/system.h"

namespace poolscope {
namespace {

void addTo(Sight& sight, const Event& event, const Catalogue& catalogue, const Observer& observer) {
    if (observer && event.pool != noPool) observer(event, sight.snapshot);
    sight.snapshot.add(event, catalogue);
    sight.trend.add(event);
    if (const auto took = latenciesOf(event)) sight.responses.add(took->response);
}

void settle(Sight& sight, Instant now) {
    sight.snapshot.settleAt(now);
    sight.trend.advanceTo(now);
}

}  // namespace

SystemState::SystemState(const Scenario& scenario)
    : traffic(scenario), flows(scenario, traffic), lens(traffic) {
    for (PoolId pool = 0; pool < traffic.pools(); ++pool) pools.push_back({Snapshot(scenario, pool)});
}

Moment::Moment(const Scenario& scenario) : Sight{Snapshot(scenario, isSystem(scenario) ? noPool : 0)} {
    if (snapshot.pool == noPool) system.emplace(scenario);
}

void Moment::add(const Event& event, const Catalogue& catalogue, const Observer& observer) {
    ++position;
    if (!system) {
        addTo(*this, event, catalogue, observer);
        return;
    }
    const Bearing bearing = system->traffic.add(event, catalogue);
    system->flows.add(event, bearing, system->traffic);
    system->seen.clear();
    system->lens.split(event, bearing, system->traffic, system->seen);
    for (const Event& seen : system->seen)
        addTo(seen.pool == noPool ? *this : system->pools[seen.pool], seen, catalogue, observer);
    snapshot.now = event.at;
    for (Sight& pool : system->pools) pool.snapshot.now = event.at;
}

void Moment::advanceTo(Instant now) {
    settle(*this, now);
    if (!system) return;
    system->traffic.advanceTo(now);
    system->flows.advance(system->traffic);
    for (Sight& pool : system->pools) settle(pool, now);
}

}  // namespace poolscope
