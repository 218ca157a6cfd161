#include "poolscope/scenario/edits.h"

#include <algorithm>
#include <cmath>

#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/platform.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/trace.h"
#include "poolscope/text/paths.h"

namespace poolscope {
namespace {

template <class Keys>
void overlay(Keys& keys, const Keys& newer) {
    std::vector<const void*> newerFields;
    forEachKey(newer, [&](auto, const auto& field, auto) { newerFields.push_back(&field); });
    std::size_t index = 0;
    forEachKey(keys, [&]<class Field>(auto, Field& field, auto) {
        const Field& value = *static_cast<const Field*>(newerFields[index++]);
        if (value) field = value;
    });
}

void overlayLoad(SourceEntry& source, LoadKeys keys) {
    if (!source.load.think) keys.think.reset();
    if (source.every && keys.rate)
        source.every = *keys.rate > 0 ? std::min(fromSeconds(1 / *keys.rate), limit::span) : limit::span;
    if (source.every && keys.rate == 0) {  // A fixed gap cannot say "never".
        source.every.reset();
        source.load.rate = 0;
    }
    if (!source.load.rate) keys.rate.reset();
    overlay(source.load, keys);
    if (keys.task.connections) source.load.task.connectionSet = keys.task.connectionSet;
}

void overlayCalls(SourceEntry& source, const Change& change) {
    forEachCall(source.calls, [&change](CallEntry& call) {
        if (nameOf(call) != change.call) return;
        LoadKeys keys{.retries = call.retries, .task = call.task};
        overlay(keys, change.load);
        if (change.load.task.connections) keys.task.connectionSet = change.load.task.connectionSet;
        if (call.pool.empty()) {
            keys.task.wait.reset();
            keys.task.onTimeout.reset();
        }
        call.task = keys.task;
        call.retries = keys.retries;
    });
}

/// Gives the calls work of their own, so that they no longer need their trace. A call cannot be made a
/// fraction of a time, so its work takes up the difference.
void giveOwnWork(std::vector<CallEntry>& entries, const Calls& calls, double times = 1) {
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const Call& call = calls[index];
        const double each = times * call.times;
        if (call.workIsTraced)
            entries[index].task.work =
                Distribution{Shape::Exponential,
                             std::min(fromSeconds(toSeconds(call.traits.work.mean()) * each), limit::span)};
        giveOwnWork(entries[index].calls, call.calls, each);
    }
}

void scale(LoadKeys& load, double factor, bool closed) {
    if (load.rate) load.rate = std::min(*load.rate * factor, limit::rate);
    if (load.callers && closed)
        load.callers =
            static_cast<int>(std::clamp<double>(std::round(*load.callers * factor), 1, limit::size));
}

void scale(SourceEntry& source, double factor) {
    if (source.trace) {
        source.trace->speed = std::clamp(source.trace->speed * factor, 1 / limit::factor, limit::factor);
        return;
    }
    if (source.load.think) source.load.callers = source.load.callers.value_or(1);
    scale(source.load, factor, source.load.think.has_value());
    if (source.every && *source.every > Span{})
        source.every = std::clamp(fromSeconds(toSeconds(*source.every) / factor), Span(1), limit::span);
    if (source.count && *source.count > 0)  // The count grows too, so it sends for as long as before.
        source.count = std::llround(std::clamp(static_cast<double>(*source.count) * factor, 1.0, 1e18));
}

bool areNamesakes(const PoolKeys& one, const PoolKeys& other) {
    return nameOf(one) == nameOf(other);
}

bool areNamesakes(const ResourceKeys& one, const ResourceKeys& other) {
    return one.kind == other.kind && nameOf(one) == nameOf(other);
}

PoolKeys withName(PoolKeys keys, std::string name) {
    keys.name = std::move(name);
    return keys;
}

/// A pool that the JDK sizes is the same pool only on the same machine.
void takePlatform(Scenario& load, const Scenario& other) {
    if (dependsOnJava(initialSetup(other)) && other.machine) load.machine = other.machine;
    reconcileKinds(load);
}

/// A pool or a resource stays as it is if `other` has none of the same name.
Scenario withPoolsByName(Scenario load, const Scenario& other) {
    const Setup own = initialSetup(load);
    const Setup others = initialSetup(other);
    const auto takeNamesakes = [](auto entries, const auto& from) {
        for (auto& entry : entries) {
            const auto namesake =
                std::ranges::find_if(from, [&entry](const auto& each) { return areNamesakes(each, entry); });
            if (namesake != from.end()) entry = *namesake;
        }
        return entries;
    };
    load.nodes = {takeNamesakes(load.nodes.pools, other.nodes.pools),
                  takeNamesakes(load.nodes.resources, other.nodes.resources)};
    for (Change& change : load.changes) {
        if (findPool(others, own.nodes.pool(poolOf(own, change)).name))
            change.pool = {.name = change.pool.name};
    }
    for (const Change& change : other.changes) {
        const std::string name = others.nodes.pool(poolOf(others, change)).name;
        if (findPool(own, name))
            load.changes.push_back({.at = change.at, .pool = withName(change.pool, name)});
    }
    takePlatform(load, other);
    dropEmptyChanges(load);
    return load;
}

}  // namespace

void reconcileChanges(Scenario& scenario) {
    Setup setup = initialSetup(scenario);
    for (const std::size_t index : orderOfEffect(scenario.changes)) {
        Change& change = scenario.changes[index];
        if (!appliesToPace(change, setup, Pace::Every) && !appliesToPace(change, setup, Pace::Rate))
            change.load.rate.reset();
        if (!appliesToPace(change, setup, Pace::Think)) change.load.think.reset();
        const auto makesCall = [&change](const Load& source) {
            return appliesTo(change, source) && hasCall(source.calls, change.call.value_or(""));
        };
        if (change.call && std::ranges::none_of(setup.sources, makesCall)) {
            change.load = keysForSources(change);
            change.call.reset();
        }
        dropRestartKeys(change);
        reconcile(setup, change);
        apply(setup, change);
    }
}

void beginWith(Scenario& scenario, Change change) {
    confirm(scenario.guessed, change);
    if (change.machine)
        overlay(scenario.machine ? *scenario.machine : scenario.machine.emplace(), *change.machine);
    if (const std::optional<PoolKind> kind = std::exchange(change.pool.ofKind.kind, {})) {
        const NodeId pool = poolOf(initialSetup(scenario), change);
        setKind(scenario, pool, *kind);
        // Without a job, a scheduled pool would look like a fixed one.
        if (kind == PoolKind::Scheduled && scenario.jobs.empty()) addJob(scenario, pool);
    }
    if (change.job) editJob(scenario, *change.job);
    reconcileKinds(scenario);

    const Setup opening = initialSetup(scenario);
    reconcile(opening, change);
    const NodeId id = poolOf(opening, change);
    PoolKeys& pool = scenario.nodes.pool(id);
    // Otherwise max would follow core.
    if (change.pool.settings.core && opening.nodes.pool(id).kind() == PoolKind::ThreadPool)
        pool.settings.max = opening.nodes.pool(id).settings.max;
    overlay(pool, change.pool);
    overlay(pool.ofKind, change.pool.ofKind);
    if (const NodeId resource = resourceOf(opening, change); change.resource && resource != noNode) {
        overlay(scenario.nodes.resource(resource), *change.resource);
        if (change.resource->lockKind) scenario.nodes.resource(resource).lockKind = change.resource->lockKind;
    } else if (change.resource) {
        scenario.nodes.resources.insert(scenario.nodes.resources.begin(), *change.resource);
    }
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        if (!appliesTo(change, opening.sources[index])) continue;
        overlayLoad(scenario.sources[index], keysForSources(change));
        overlayCalls(scenario.sources[index], change);
    }
    reconcileChanges(scenario);
}

void setPace(Scenario& scenario, std::size_t source, Pace pace) {
    using namespace std::chrono_literals;
    const Load load = initialSetup(scenario).sources.at(source);
    if (pace == Pace::Trace) return;
    const double cycle = toSeconds(load.think.mean() + load.traits.work.mean() + load.traits.cpu.mean());
    const double present = load.pace == Pace::Think ? load.callers / cycle : load.rate;
    const double rate = present > 0 ? std::clamp(present, 1e-3, 1e6) : 1;

    SourceEntry& entry = scenario.sources[source];
    if (entry.trace && load.workIsTraced) entry.load.task.work = likeTrace(*entry.trace->data);
    giveOwnWork(entry.calls, load.calls);
    if (pace == Pace::Think) entry.pattern.reset();
    entry.trace.reset();
    entry.every.reset();
    entry.load.rate.reset();
    entry.load.think.reset();
    if (pace == Pace::Every) entry.every = fromSeconds(1 / rate);
    if (pace == Pace::Rate) entry.load.rate = rate;
    if (pace == Pace::Think) entry.load.think = Distribution{Shape::Exponential, 500ms};
    reconcileChanges(scenario);
}

Distribution likeTrace(const Trace& trace) {
    return trace.p50 > Span{} && trace.p99 > trace.p50 ? Distribution{Shape::Lognormal, trace.p50, trace.p99}
                                                       : Distribution::fixed(trace.meanWork);
}

void addSource(Scenario& scenario) {
    const std::vector<Load> others = initialSetup(scenario).sources;
    std::string name;
    for (std::size_t number = others.size() + 1;
         name.empty() || std::ranges::count(others, name, &Load::name) > 0; ++number)
        name = "source" + std::to_string(number);
    const Distribution work{Shape::Lognormal, std::chrono::milliseconds(200), std::chrono::seconds(1)};
    scenario.sources.push_back({.name = name, .load = {.rate = 2, .task = {.work = work}}});
}

void removeSource(Scenario& scenario, std::size_t source) {
    // A default name tells a source's place, which is about to change.
    const std::vector<Load> loads = initialSetup(scenario).sources;
    for (std::size_t index = 0; index < loads.size(); ++index)
        scenario.sources[index].name = loads[index].name;
    for (Change& change : scenario.changes) {
        if (change.source != loads.at(source).name) continue;
        change.source.reset();
        change.call.reset();
        change.load = {};
        if (change.action == Action::Release) change.action.reset();
    }
    scenario.sources.erase(scenario.sources.begin() + static_cast<std::ptrdiff_t>(source));
    reconcileChanges(scenario);
    dropEmptyChanges(scenario);
}

void dropEmptyChanges(Scenario& scenario) {
    std::erase_if(scenario.changes, [](const Change& change) {
        Change idle{.at = change.at,
                    .pool = {.name = change.pool.name},
                    .source = change.source,
                    .call = change.call};
        if (change.resource)
            idle.resource = ResourceKeys{.name = change.resource->name, .kind = change.resource->kind};
        return change == idle;
    });
}

void dropLoadChanges(Scenario& scenario) {
    for (Change& change : scenario.changes) {
        change.load = {};
        change.call.reset();
    }
    dropEmptyChanges(scenario);
}

Scenario withOnlyTrace(const Scenario& scenario, TraceKeys trace) {
    const std::string fileName = fileNameOf(trace.file);
    SourceEntry source{.name = "trace", .trace = std::move(trace)};
    if (!scenario.sources.empty()) {
        source.load.callers = scenario.sources.front().load.callers;
        const TaskKeys& first = scenario.sources.front().load.task;
        source.load.task = {.connections = first.connections,
                            .connectionSet = first.connectionSet,
                            .holds = first.holds,
                            .service = first.service};
        source.pool = scenario.sources.front().pool;
        source.calls = scenario.sources.front().calls;
        giveOwnWork(source.calls, initialSetup(scenario).sources.front().calls);
    }
    Guesses guessed = scenario.guessed;
    confirm(guessed, "source.trace");
    std::erase(guessed, guess::onTimeout);
    return {.name = scenario.name.empty() ? fileName : scenario.name,
            .seed = scenario.seed,
            .nodes = scenario.nodes,
            .machine = scenario.machine,
            .sources = {std::move(source)},
            .guessed = std::move(guessed),
            .dump = scenario.dump};
}

Scenario withPoolOf(Scenario load, const Scenario& other) {
    if (isSystem(load) || isSystem(other)) return withPoolsByName(std::move(load), other);

    // Each of the two has one pool, and at most one set of connections.
    const bool otherLends = !other.nodes.resources.empty();
    for (SourceEntry& source : load.sources) {
        if (otherLends && load.nodes.resources.empty() && !source.load.task.connections)
            source.load.task.connections = 1;
    }
    load.nodes.pool(0) = withName(other.nodes.pool(0), load.nodes.name(0));
    load.nodes.pool(0).label.clear();
    takePlatform(load, other);
    const auto ofPool = [otherLends](const std::string& key) {
        return key.starts_with("pool.") || (otherLends && key.starts_with("connections."));
    };
    std::erase_if(load.guessed, ofPool);
    std::ranges::copy_if(other.guessed, std::back_inserter(load.guessed), ofPool);
    if (other.dump) load.dump = other.dump;
    if (otherLends) {
        const std::vector<ResourceKeys> own = std::exchange(load.nodes.resources, other.nodes.resources);
        // The load may use its own name for them.
        if (!own.empty()) load.nodes.resources.front().name = own.front().name;
    }
    for (Change& change : load.changes) change.pool = {};
    for (const Change& change : other.changes)
        load.changes.push_back({.at = change.at, .pool = withName(change.pool, {})});
    dropEmptyChanges(load);
    return load;
}

Scenario withLoadScaled(Scenario scenario, double factor) {
    if (factor == 1) return scenario;
    const Setup setup = initialSetup(scenario);
    for (SourceEntry& source : scenario.sources) scale(source, factor);
    for (Change& change : scenario.changes)
        scale(change.load, factor, appliesToPace(change, setup, Pace::Think));
    return scenario;
}

}  // namespace poolscope
