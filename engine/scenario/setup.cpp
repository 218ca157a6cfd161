#include "poolscope/scenario/setup.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "poolscope/pool/fork_join_pool.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/scenario/platform.h"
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

PoolSetup withKeys(PoolSetup pool, const PoolKeys& keys, int java) {
    pool.settings = changed(pool.settings, keys.settings);
    if (keys.policy) pool.policies = *keys.policy;
    pool.ofKind.parallelism = keys.ofKind.parallelism.value_or(pool.ofKind.parallelism);
    return withEquivalentSettings(std::move(pool), java);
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
    ResourceSetup resource{.name = nameOf(keys),
                           .kind = keys.kind,
                           .origin = keys.origin,
                           .lockKind = keys.lockKind.value_or(LockKind::Synchronized)};
    if (resource.row().defaultSize > 0) resource.settings.size = resource.row().defaultSize;
    return withKeys(resource, keys);
}

/// The JDK reads the number of cores once, so a later change of it resizes no pool.
KindSetup initialKind(const KindKeys& keys, const Setup& machine) {
    const ScheduleRules rules;
    KindSetup own{.kind = keys.kind.value_or(PoolKind::ThreadPool),
                  .async = keys.async.value_or(false),
                  .rules = {keys.removeOnCancel.value_or(rules.removeOnCancel),
                            keys.periodicAfterShutdown.value_or(rules.periodicAfterShutdown),
                            keys.delayedAfterShutdown.value_or(rules.delayedAfterShutdown)}};
    if (own.kind == PoolKind::ForkJoin || own.kind == PoolKind::Virtual)
        own.parallelism = std::min(machine.cores, limit::parallelism);
    if (own.kind == PoolKind::Common)
        own.parallelism = ForkJoinSettings::ofCommonPool(machine.cores, machine.java).parallelism;
    return own;
}

PoolSetup initialPool(const PoolKeys& keys, const Setup& machine) {
    PoolSetup pool{.name = nameOf(keys),
                   .settings = {.max = std::max(1, keys.settings.core.value_or(1))},
                   .origin = keys.origin,
                   .label = keys.label,
                   .ofKind = initialKind(keys.ofKind, machine)};
    if (pool.kind() == PoolKind::Scheduled) pool.settings.keepAlive = std::chrono::milliseconds(10);
    return withKeys(std::move(pool), keys, machine.java);
}

JobSetup initialJob(const JobEntry& job, const Setup& setup) {
    const Repeat repeat = job.fixedRate    ? Repeat::FixedRate
                          : job.fixedDelay ? Repeat::FixedDelay
                                           : Repeat::Never;
    return {.name = job.name.empty() ? "job" + std::to_string(setup.jobs.size() + 1) : job.name,
            .pool = poolOfJob(setup, job),
            .timing = {job.delay, repeat, job.fixedRate.value_or(job.fixedDelay.value_or(Span{}))},
            .work = job.work.empty() ? std::vector{Distribution{}} : job.work,
            .traits = changed({}, job.keys, setup),
            .calls = callsFrom(job.calls, setup),
            .failsOn = job.failsOn.value_or(0),
            .catches = job.catches,
            .cancelAt = job.cancelAt.value_or(endless)};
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
    keys.label = setup.label;
    if (setup.kind() == PoolKind::ThreadPool) return keys;
    const KindSetup& own = setup.ofKind;
    keys.ofKind = {own.kind,
                   own.parallelism,
                   own.async,
                   own.rules.removeOnCancel,
                   own.rules.periodicAfterShutdown,
                   own.rules.delayedAfterShutdown};
    fitToKind(keys, own.kind);
    return keys;
}

ResourceKeys keysOf(const ResourceSetup& resource) {
    ResourceKeys keys{.kind = resource.kind, .origin = resource.origin};
    if (resource.row().hasSize()) keys.size = resource.settings.size;
    if (resource.row().hasWhenExhausted) keys.whenExhausted = resource.settings.whenExhausted;
    if (resource.row().hasMaxWait) keys.maxWait = resource.settings.maxWait;
    if (resource.lockKind != LockKind::Synchronized) keys.lockKind = resource.lockKind;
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
        if (source.trace->clients) load.traits.wait = endless;
        // A scenario is checked before its traces are read, so the data may be missing.
        if (const Trace* trace = source.trace->data.get()) {
            load.rate = trace->meanRate() * source.trace->speed;
            load.traits.work = Distribution::fixed(trace->meanWork);
        }
    }
    load.pattern = source.pattern;
    load.isBackground = source.isBackground;
    load.route.source = index;
    load.pool = findPool(setup, source.pool).value_or(0);
    load.calls = callsFrom(source.calls, setup);
    if (load.trace && load.trace->data) findInTrace(load.calls, source.calls, load.trace->data->scripts, 0);
    apply(load, source.load, setup);
    return load;
}

}  // namespace

int Load::tracedClients() const {
    if (!trace || !trace->clients) return 0;
    return static_cast<int>(std::clamp<double>(std::ceil(*trace->clients * trace->speed), 1, limit::size));
}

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
    if (traits.inMonitor) keys.inMonitor = true;
    if (traits.managed) keys.managed = true;
    if (traits.execute) keys.execute = true;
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
        .inMonitor = keys.inMonitor.value_or(traits.inMonitor),
        .managed = keys.managed.value_or(traits.managed),
        .execute = keys.execute.value_or(traits.execute),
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
                         .calls = callsFrom(entry.calls, setup),
                         .parallel = entry.parallel.value_or(false)});
    }
    return calls;
}

NodeId poolOfJob(const Setup& setup, const JobEntry& job) {
    const auto scheduled = std::ranges::find(setup.nodes.pools, PoolKind::Scheduled, &PoolSetup::kind);
    if (job.pool.empty() && scheduled != setup.nodes.pools.end())
        return static_cast<NodeId>(scheduled - setup.nodes.pools.begin());
    return findPool(setup, job.pool).value_or(0);
}

Setup initialSetup(const Scenario& scenario) {
    const MachineKeys machine = scenario.machine.value_or(MachineKeys{});
    Setup setup{.cores = machine.cores.value_or(unbounded),
                .observed = observationsOf(scenario),
                .java = machine.java.value_or(defaultJava),
                .heapTasks = machine.heapTasks.value_or(unbounded)};
    setup.nodes.pools.clear();
    for (const PoolKeys& pool : scenario.nodes.pools) setup.nodes.pools.push_back(initialPool(pool, setup));
    for (const ResourceKeys& each : scenario.nodes.resources)
        setup.nodes.resources.push_back(initialResource(each));
    for (const JobEntry& job : scenario.jobs) setup.jobs.push_back(initialJob(job, setup));
    for (const SourceEntry& source : scenario.sources)
        setup.sources.push_back(initialLoad(source, setup.sources.size(), setup));
    return setup;
}

bool appliesTo(const Change& change, const Load& source) {
    return !change.source || *change.source == source.name;
}

bool appliesToPace(const Change& change, const Setup& setup, Pace pace) {
    return std::ranges::any_of(
        setup.sources, [&](const Load& source) { return source.pace == pace && appliesTo(change, source); });
}

LoadKeys keysForSources(const Change& change) {
    const LoadKeys& load = change.load;
    return change.call ? LoadKeys{load.rate, load.think, load.callers} : load;
}

void apply(Setup& setup, const Change& change) {
    PoolSetup& pool = setup.nodes.pool(poolOf(setup, change));
    pool = withKeys(pool, change.pool, setup.java);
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
    const PoolSetup& pool = setup.nodes.pool(poolOf(setup, change));
    fitToKind(change.pool, pool.kind());
    PoolChange& keys = change.pool.settings;
    const PoolSettings next = changed(pool.settings, keys);
    if (next.core > next.max && pool.kind() == PoolKind::ThreadPool) {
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
