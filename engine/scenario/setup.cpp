#include "poolscope/scenario/setup.h"

#include <algorithm>
#include <numeric>

#include "poolscope/scenario/system.h"
#include "poolscope/scenario/trace.h"

namespace poolscope {
namespace {

void apply(Load& load, const LoadKeys& keys, const Setup& setup) {
    if (keys.rate && load.pace == Pace::Every)
        load.every = *keys.rate > 0 ? fromSeconds(1 / *keys.rate) : endless;
    if (load.pace != Pace::Trace) load.rate = keys.rate.value_or(load.rate);
    if (keys.task.work) load.workIsTraced = false;
    load.think = keys.think.value_or(load.think);
    load.callers = keys.callers.value_or(load.callers);
    load.retries = keys.retries.value_or(load.retries);
    load.traits = changed(load.traits, keys.task, setup);
}

void applyToCalls(Calls& calls, const Change& change, const Setup& setup) {
    for (Call& call : calls) {
        if (call.name == change.call) {
            call.traits = changed(call.traits, change.load.task, setup);
            call.workIsTraced &= !change.load.task.work;
            call.retries = change.load.retries.value_or(call.retries);
        }
        applyToCalls(call.calls, change, setup);
    }
}

PoolSetup withKeys(PoolSetup pool, const PoolKeys& keys) {
    pool.settings = changed(pool.settings, keys.settings);
    if (keys.policy) pool.policies = *keys.policy;
    return pool;
}

ResourceSetup withKeys(ResourceSetup resource, const ResourceKeys& keys) {
    ObjectPoolSettings& settings = resource.settings;
    settings = {keys.size.value_or(settings.size), keys.whenExhausted.value_or(settings.whenExhausted),
                keys.maxWait.value_or(settings.maxWait)};
    // A wait of zero is Semaphore.tryAcquire(), which does not join the line at all.
    if (!resource.row().hasWhenExhausted)
        settings.whenExhausted = settings.maxWait == Span{} ? WhenExhausted::Fail : WhenExhausted::Block;
    return resource;
}

ResourceSetup initialResource(const ResourceKeys& keys) {
    ResourceSetup resource{.name = nameOf(keys), .kind = keys.kind, .origin = keys.origin};
    if (resource.row().defaultSize > 0) resource.settings.size = resource.row().defaultSize;
    return withKeys(resource, keys);
}

PoolSetup initialPool(const PoolKeys& keys) {
    return withKeys({.name = nameOf(keys),
                     .settings = {.max = std::max(1, keys.settings.core.value_or(1))},
                     .origin = keys.origin},
                    keys);
}

PoolKeys keysOf(const PoolSetup& setup) {
    const PoolSettings& pool = setup.settings;
    PoolKeys keys{{pool.core, pool.max, pool.queue, pool.order, pool.growth, pool.keepAlive,
                   pool.allowCoreTimeout, pool.prestart},
                  setup.policies};
    if (pool.replaceStuckAfter != endless) keys.settings.replaceStuckAfter = pool.replaceStuckAfter;
    if (pool.workerLag > Span{}) keys.settings.workerLag = pool.workerLag;
    if (setup.name != nameOf(keys)) keys.name = setup.name;
    keys.origin = setup.origin;
    return keys;
}

ResourceKeys keysOf(const ResourceSetup& resource) {
    ResourceKeys keys{.kind = resource.kind, .origin = resource.origin};
    if (resource.row().hasSize()) keys.size = resource.settings.size;
    if (resource.row().hasWhenExhausted) keys.whenExhausted = resource.settings.whenExhausted;
    if (resource.row().hasMaxWait) keys.maxWait = resource.settings.maxWait;
    if (resource.name != nameOf(keys)) keys.name = resource.name;
    return keys;
}

void findInTrace(Calls& calls, const std::vector<CallEntry>& entries, const Scripts& scripts, CallId parent) {
    for (std::size_t index = 0; index < calls.size(); ++index) {
        Call& call = calls[index];
        call.traced = scripts.find(parent, call.name, call.isStep());
        if (!call.traced) continue;
        call.times = scripts.calls[*call.traced].times;
        call.workIsTraced = !entries[index].task.work;
        if (call.workIsTraced) call.traits.work = Distribution::fixed(scripts.calls[*call.traced].meanWork);
        findInTrace(call.calls, entries[index].calls, scripts, *call.traced);
    }
}

Load initialLoad(const SourceEntry& source, std::size_t index, const Setup& setup) {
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
        // A scenario is checked before its traces are read, so the data may be missing.
        if (const Trace* trace = source.trace->data.get()) {
            load.rate = trace->meanRate() * source.trace->speed;
            load.traits.work = Distribution::fixed(trace->meanWork);
        }
    }
    load.pattern = source.pattern;
    load.route.source = index;
    load.pool = findPool(setup, source.pool).value_or(0);
    load.calls = callsFrom(source.calls, setup);
    if (load.trace && load.trace->data) findInTrace(load.calls, source.calls, load.trace->data->scripts, 0);
    apply(load, source.load, setup);
    return load;
}

}  // namespace

Span Load::ownTime() const {
    return after(after(after(lead(), traits.work.mean()), traits.cpu.mean()), inSteps);
}

Span Load::slowOwnTime() const {
    const Span work = workIsTraced && trace && trace->data ? trace->data->p99 : traits.work.p99();
    return after(after(after(lead(), work), traits.cpu.p99()), inSteps);
}

Phrase ResourceSetup::inWords(const char* ResourceWords::* wording) const {
    return {row().words.*wording, {settings.size == unbounded ? "∞" : std::to_string(settings.size)}};
}

void nameResources(TaskKeys& keys, const Traits& traits, const Setup& setup) {
    if (traits.holds != noNode) keys.holds = setup.nodes.name(traits.holds);
    if (traits.service != noNode) keys.service = setup.nodes.name(traits.service);
    if (traits.connections == 0) return;
    keys.connections = traits.connections;
    keys.connectionSet = setup.nodes.name(traits.connectionSet);
}

Traits changed(const Traits& traits, const TaskKeys& keys, const Setup& setup) {
    // Connections that a later change adds will come after all the other nodes.
    const auto find = [&setup](UseKey key, const std::string& name) {
        return findResource(setup, key, name).value_or(setup.nodes.size());
    };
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
        .connectionSet =
            keys.connections ? find(UseKey::Connection, keys.connectionSet) : traits.connectionSet,
        .holds = keys.holds ? find(UseKey::Holds, *keys.holds) : traits.holds,
        .service = keys.service ? find(UseKey::Service, *keys.service) : traits.service,
    };
}

Calls callsFrom(const std::vector<CallEntry>& entries, const Setup& setup) {
    Calls calls;
    calls.reserve(entries.size());
    for (const CallEntry& entry : entries) {
        calls.push_back({.name = nameOf(entry),
                         .pool = entry.pool.empty() ? noNode : findPool(setup, entry.pool).value_or(0),
                         .traits = changed({.wait = endless}, entry.task, setup),
                         .count = entry.count.value_or(1),
                         .retries = entry.retries.value_or(0),
                         .onFailure = entry.onFailure.value_or(OnFailure::Fail),
                         .calls = callsFrom(entry.calls, setup)});
    }
    return calls;
}

Setup initialSetup(const Scenario& scenario) {
    Setup setup;
    setup.nodes.pools.clear();
    for (const PoolKeys& pool : scenario.nodes.pools) setup.nodes.pools.push_back(initialPool(pool));
    for (const ResourceKeys& each : scenario.nodes.resources)
        setup.nodes.resources.push_back(initialResource(each));
    apply(setup, {.machine = scenario.machine});
    for (const SourceEntry& source : scenario.sources)
        setup.sources.push_back(initialLoad(source, setup.sources.size(), setup));
    return setup;
}

bool appliesTo(const Change& change, const Load& source) {
    return !change.source || *change.source == source.name;
}

LoadKeys keysForSources(const Change& change) {
    const LoadKeys& load = change.load;
    return change.call ? LoadKeys{load.rate, load.think, load.callers} : load;
}

void apply(Setup& setup, const Change& change) {
    PoolSetup& pool = setup.nodes.pool(poolOf(setup, change));
    pool = withKeys(pool, change.pool);
    if (const NodeId id = resourceOf(setup, change); change.resource && id != noNode) {
        setup.nodes.resource(id) = withKeys(setup.nodes.resource(id), *change.resource);
    } else if (change.resource) {
        setup.nodes.resources.push_back(initialResource(*change.resource));
    }
    if (change.machine) setup.cores = change.machine->cores.value_or(setup.cores);
    for (Load& source : setup.sources) {
        if (!appliesTo(change, source)) continue;
        apply(source, keysForSources(change), setup);
        if (change.call) applyToCalls(source.calls, change, setup);
    }
}

Setup finalSetup(const Scenario& scenario) {
    Setup setup = initialSetup(scenario);
    for (const std::size_t index : orderOfEffect(scenario.changes)) apply(setup, scenario.changes[index]);
    return setup;
}

Scenario scenarioWithNodes(const Setup::Nodes& nodes) {
    Scenario scenario;
    scenario.nodes.pools.clear();
    for (const PoolSetup& pool : nodes.pools) scenario.nodes.pools.push_back(keysOf(pool));
    for (const ResourceSetup& resource : nodes.resources)
        scenario.nodes.resources.push_back(keysOf(resource));
    std::ranges::stable_sort(scenario.nodes.resources, {}, &ResourceKeys::kind);
    return scenario;
}

void reconcile(const Setup& setup, Change& change) {
    PoolChange& keys = change.pool.settings;
    const PoolSettings next = changed(setup.nodes.pool(poolOf(setup, change)).settings, keys);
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
    const bool usesConnections = change.resource ? change.resource->kind == ResourceKind::Connections
                                                 : change.load.task.connections > 0;
    if (usesConnections && !findResource(setup, ResourceKind::Connections)) {
        ResourceKeys connections = change.resource.value_or(ResourceKeys{});
        connections.size = connections.size.value_or(ObjectPoolSettings{}.size);
        change.resource = connections;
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

bool hasPolicy(const PolicySpecs& chain, PolicyKind kind) {
    return std::ranges::count(chain, kind, &PolicySpec::kind) > 0;
}

bool hasPolicy(const PolicySpecs& chain, Handling handling) {
    return std::ranges::any_of(
        chain, [handling](const PolicySpec& each) { return rowOf(each.kind).handling == handling; });
}

bool hasTrace(const Scenario& scenario) {
    return std::ranges::any_of(scenario.sources,
                               [](const SourceEntry& source) { return source.trace.has_value(); });
}

int usableWorkers(const PoolSettings& pool) {
    return pool.queue == unbounded && pool.growth == Growth::QueueFirst ? std::max(pool.core, 1) : pool.max;
}

}  // namespace poolscope
