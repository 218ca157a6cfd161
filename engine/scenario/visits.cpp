#include "poolscope/scenario/visits.h"

#include <algorithm>

namespace poolscope {
namespace {

Span workOf(const Traits& traits) {
    return after(traits.work.mean(), traits.cpu.mean());
}

Span asOftenAs(const Call& call, Span each) {
    return call.times == 1 ? each : fromSeconds(toSeconds(each) * call.times);
}

Span timeInSteps(const Calls& calls) {
    Span time{};
    for (const Call& call : calls) {
        if (call.isStep())
            time = after(time, asOftenAs(call, after(workOf(call.traits), timeInSteps(call.calls))));
    }
    return time;
}

void addVisit(std::vector<Load>& visits, Load load) {
    load.inSteps = timeInSteps(load.calls);
    visits.push_back(load);
    for (const Call& call : load.calls) {
        Load called = load;
        called.traits = call.traits;
        called.workIsTraced = false;
        called.retries = call.retries;
        called.calls = call.calls;
        called.route = {load.route.source, call.name, load.pool, load.route.times * call.count * call.times,
                        call.isStep()};
        if (!call.isStep()) called.pool = call.pool;
        if (load.pace != Pace::Think) called.callers = limit::size;  // each calling task is its own caller
        addVisit(visits, std::move(called));
    }
}

}  // namespace

std::vector<Load> visitsOf(const Setup& setup) {
    std::vector<Load> visits;
    for (const Load& source : setup.sources) addVisit(visits, source);
    return visits;
}

Span timeIn(const Calls& calls) {
    Span time{};
    for (const Call& call : calls) {
        const Span takes = after(workOf(call.traits), timeIn(call.calls));
        time =
            after(time, asOftenAs(call, call.isStep() ? takes : std::clamp(call.traits.wait, Span{}, takes)));
    }
    return time;
}

double connectionsNeeded(const Setup& setup, SetId set) {
    double needed = 0;
    for (const Load& visit : visitsOf(setup)) {
        if (visit.traits.connections == 0 || visit.traits.connectionSet != set) continue;
        const double held = toSeconds(after(workOf(visit.traits), timeIn(visit.calls)));
        needed += visit.rate * visit.route.times * held * (visit.traits.connections + 1) / 2;
    }
    return needed;
}

Setup focusedOn(const Setup& setup, PoolId pool, SetId set) {
    Setup focused = setup;
    const PoolSetup own = poolAt(setup, pool);
    focused.poolName = own.name;
    focused.pool = own.settings;
    focused.policies = own.policies;
    focused.otherPools.clear();
    focused.otherConnections.clear();
    focused.connections.reset();
    if (set < setCount(setup)) {
        focused.connectionsName = connectionsAt(setup, set).name;
        focused.connections = connectionsAt(setup, set).settings;
    }
    return focused;
}

SetId mainSetOf(const Setup& setup, PoolId pool) {
    for (const Load& visit : visitsOf(setup)) {
        if (visit.pool == pool && visit.traits.connections > 0) return visit.traits.connectionSet;
    }
    return noSet;
}

SetId mainSetOf(const Scenario& scenario, PoolId pool) {
    const Setup setup = initialSetup(scenario);
    SetId set = mainSetOf(setup, pool);
    const auto look = [&](PoolId runsOn, const Traits& traits) {
        if (set == noSet && runsOn == pool && traits.connections > 0) set = traits.connectionSet;
    };
    for (const TaskEntry& task : scenario.tasks) {
        const PoolId entry = findPool(setup, task.pool).value_or(0);
        look(entry, changed({}, task.keys, setup));
        forEachCallFrom(entry, callsFrom(task.calls, setup), [&](PoolId from, const Call& call) {
            look(call.isStep() ? from : call.pool, call.traits);
        });
    }
    return set;
}

}  // namespace poolscope
