#include "poolscope/scenario/setup.h"

#include <algorithm>
#include <numeric>

#include "poolscope/scenario/traces.h"
#include "poolscope/trace/trace.h"

namespace poolscope {
namespace {

void apply(Load& load, const LoadKeys& keys) {
    if (keys.rate && load.pace == Pace::Every)
        load.every = *keys.rate > 0 ? fromSeconds(1 / *keys.rate) : endless;
    if (load.pace != Pace::Trace) load.rate = keys.rate.value_or(load.rate);
    if (keys.task.work) load.workIsTraced = false;
    load.think = keys.think.value_or(load.think);
    load.callers = keys.callers.value_or(load.callers);
    load.retries = keys.retries.value_or(load.retries);
    load.traits = changed(load.traits, keys.task);
}

Load initialLoad(const SourceEntry& source, std::size_t index) {
    Load load{.name = source.name.empty() ? "source" + std::to_string(index + 1) : source.name};
    if (source.every) {
        load.pace = Pace::Every;
        load.every = *source.every;
        load.rate = load.every > Span{} ? 1 / toSeconds(load.every) : 0;
    } else if (source.load.think) {
        load.pace = Pace::Think;
        load.traits.wait = endless;
    } else if (source.trace) {
        load.pace = Pace::Trace;
        load.trace = source.trace;
        load.workIsTraced = true;
        if (const Trace* trace =
                source.trace->data.get()) {  // a scenario is checked before its traces are read
            load.rate = trace->meanRate() * source.trace->speed;
            load.traits.work = Distribution::fixed(trace->meanWork);
        }
    }
    load.pattern = source.pattern;
    apply(load, source.load);
    return load;
}

}  // namespace

Span Load::ownTime() const {
    return after(after(lead(), traits.work.mean()), traits.cpu.mean());
}

Span Load::slowOwnTime() const {
    const Span work = workIsTraced && trace && trace->data ? trace->data->p99 : traits.work.p99();
    return after(after(lead(), work), traits.cpu.p99());
}

Traits changed(const Traits& traits, const TaskKeys& keys) {
    return {
        .work = keys.work.value_or(traits.work),
        .cpu = keys.cpu.value_or(traits.cpu),
        .interruptible = keys.interruptible.value_or(traits.interruptible),
        .connections = keys.connections.value_or(traits.connections),
        .leaks = keys.leaks.value_or(traits.leaks),
        .wait = keys.wait.value_or(traits.wait),
        .onTimeout = keys.onTimeout.value_or(traits.onTimeout),
        .fails = keys.fails.value_or(traits.fails),
        .priority = keys.priority.value_or(traits.priority),
        .children = keys.children.value_or(traits.children),
    };
}

Setup initialSetup(const Scenario& scenario) {
    Setup setup;
    setup.pool.max = std::max(1, scenario.pool.settings.core.value_or(1));
    apply(setup, {.pool = scenario.pool, .connections = scenario.connections, .machine = scenario.machine});
    for (const SourceEntry& source : scenario.sources) {
        setup.sources.push_back(initialLoad(source, setup.sources.size()));
    }
    return setup;
}

bool appliesTo(const Change& change, const Load& source) {
    return !change.source || *change.source == source.name;
}

void apply(Setup& setup, const Change& change) {
    setup.pool = changed(setup.pool, change.pool.settings);
    if (change.pool.policy) setup.policies = *change.pool.policy;
    if (change.connections) {
        const ObjectPoolSettings old = setup.connections.value_or(ObjectPoolSettings{});
        setup.connections = {change.connections->size.value_or(old.size),
                             change.connections->whenExhausted.value_or(old.whenExhausted),
                             change.connections->maxWait.value_or(old.maxWait)};
    }
    if (change.machine) setup.cores = change.machine->cores.value_or(setup.cores);
    for (Load& source : setup.sources) {
        if (appliesTo(change, source)) apply(source, change.load);
    }
}

Setup finalSetup(const Scenario& scenario) {
    Setup setup = initialSetup(scenario);
    for (const std::size_t index : orderOfEffect(scenario.changes)) apply(setup, scenario.changes[index]);
    return setup;
}

Scenario scenarioWithPool(const Setup& setup) {
    const PoolSettings& pool = setup.pool;
    Scenario scenario{.pool = {{pool.core, pool.max, pool.queue, pool.order, pool.growth, pool.keepAlive,
                                pool.allowCoreTimeout, pool.prestart},
                               setup.policies}};
    if (pool.replaceStuckAfter != endless) scenario.pool.settings.replaceStuckAfter = pool.replaceStuckAfter;
    if (pool.workerLag > Span{}) scenario.pool.settings.workerLag = pool.workerLag;
    if (const auto& lender = setup.connections)
        scenario.connections = {lender->size, lender->whenExhausted, lender->maxWait};
    return scenario;
}

void reconcile(const Setup& setup, Change& change) {
    PoolChange& keys = change.pool.settings;
    const PoolSettings next = changed(setup.pool, keys);
    if (next.core > next.max) {
        if (keys.core) {
            keys.max = next.core;
        } else {
            keys.core = next.max;
        }
    }
    if (next.allowCoreTimeout && next.keepAlive == Span{}) {
        if (keys.keepAlive) {
            keys.allowCoreTimeout = false;
        } else {
            keys.keepAlive = PoolSettings{}.keepAlive;
        }
    }
    const bool usesConnections = change.connections || change.load.task.connections.value_or(0) > 0;
    if (usesConnections && !setup.connections) {
        ConnectionKeys connections = change.connections.value_or(ConnectionKeys{});
        connections.size = connections.size.value_or(ObjectPoolSettings{}.size);
        change.connections = connections;
    }
}

bool canPassOn(const PolicySpec& policy, const PoolSettings& pool) {
    const auto passesOn = rowOf(policy.kind).passesOn;
    return passesOn != nullptr && passesOn(policy, pool);
}

std::vector<std::size_t> orderOfEffect(const std::vector<Change>& changes) {
    std::vector<std::size_t> order(changes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&changes](std::size_t index) { return changes[index].at; });
    return order;
}

bool hasPolicy(const Setup& setup, PolicyKind kind) {
    return std::ranges::count(setup.policies, kind, &PolicySpec::kind) > 0;
}

bool hasPolicy(const Setup& setup, Handling handling) {
    return std::ranges::any_of(
        setup.policies, [handling](const PolicySpec& each) { return rowOf(each.kind).handling == handling; });
}

bool hasTrace(const Scenario& scenario) {
    return std::ranges::any_of(scenario.sources,
                               [](const SourceEntry& source) { return source.trace.has_value(); });
}

int usableWorkers(const PoolSettings& pool) {
    return pool.queue == unbounded && pool.growth == Growth::QueueFirst ? std::max(pool.core, 1) : pool.max;
}

}  // namespace poolscope
