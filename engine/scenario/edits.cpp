#include "poolscope/scenario/edits.h"

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/traces.h"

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

template <class Keys>
void overlay(std::optional<Keys>& keys, const std::optional<Keys>& newer) {
    if (newer) overlay(keys ? *keys : keys.emplace(), *newer);
}

void overlayLoad(SourceEntry& source, LoadKeys keys) {
    if (!source.load.think) keys.think.reset();
    if (source.every && keys.rate)
        source.every = *keys.rate > 0 ? std::min(fromSeconds(1 / *keys.rate), limit::span) : limit::span;
    if (source.every && keys.rate == 0) {  // a fixed gap cannot say "never"
        source.every.reset();
        source.load.rate = 0;
    }
    if (!source.load.rate) keys.rate.reset();
    overlay(source.load, keys);
}

/// Keeps the scenario's own changes possible after its opening settings have moved.
void reconcileChanges(Scenario& scenario) {
    Setup setup = initialSetup(scenario);
    for (const std::size_t index : orderOfEffect(scenario.changes)) {
        Change& change = scenario.changes[index];
        const auto reaches = [&](bool closed) {
            return std::ranges::any_of(setup.sources, [&](const Load& source) {
                return appliesTo(change, source) && source.pace != Pace::Trace &&
                       (source.pace == Pace::Think) == closed;
            });
        };
        if (!reaches(false)) change.load.rate.reset();
        if (!reaches(true)) change.load.think.reset();
        reconcile(setup, change);
        apply(setup, change);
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
    if (source.count && *source.count > 0)  // so that it sends for as long as before
        source.count = std::llround(std::clamp(static_cast<double>(*source.count) * factor, 1.0, 1e18));
}

}  // namespace

void beginWith(Scenario& scenario, Change change) {
    confirm(scenario.guessed, change);
    const Setup opening = initialSetup(scenario);
    reconcile(opening, change);
    if (change.pool.settings.core) scenario.pool.settings.max = opening.pool.max;  // or it would follow core
    overlay(scenario.pool, change.pool);
    overlay(scenario.connections, change.connections);
    overlay(scenario.machine, change.machine);
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        if (appliesTo(change, opening.sources[index])) overlayLoad(scenario.sources[index], change.load);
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
        change.load = {};
        if (change.action == Action::Release) change.action.reset();
    }
    scenario.sources.erase(scenario.sources.begin() + static_cast<std::ptrdiff_t>(source));
    reconcileChanges(scenario);
    dropEmptyChanges(scenario);
}

void dropEmptyChanges(Scenario& scenario) {
    std::erase_if(scenario.changes, [](const Change& change) {
        return change == Change{.at = change.at, .source = change.source};
    });
}

void dropLoadChanges(Scenario& scenario) {
    for (Change& change : scenario.changes) change.load = {};
    dropEmptyChanges(scenario);
}

Scenario withOnlyTrace(const Scenario& scenario, TraceKeys trace) {
    const std::filesystem::path file(trace.file);
    SourceEntry source{.name = "trace", .trace = std::move(trace)};
    if (!scenario.sources.empty()) {
        source.load.callers = scenario.sources.front().load.callers;
        source.load.task.connections = scenario.sources.front().load.task.connections;
    }
    Guesses guessed = scenario.guessed;
    confirm(guessed, "source.trace");
    std::erase(guessed, guess::onTimeout);
    return {.name = scenario.name.empty() ? std::string(file.filename()) : scenario.name,
            .seed = scenario.seed,
            .pool = scenario.pool,
            .connections = scenario.connections,
            .machine = scenario.machine,
            .sources = {std::move(source)},
            .guessed = std::move(guessed),
            .dump = scenario.dump};
}

Scenario withPoolOf(Scenario load, const Scenario& other) {
    for (SourceEntry& source : load.sources) {
        if (other.connections && !load.connections && !source.load.task.connections)
            source.load.task.connections = 1;
    }
    load.pool = other.pool;
    const auto ofPool = [&other](const std::string& key) {
        return key.starts_with("pool.") || (other.connections && key.starts_with("connections."));
    };
    std::erase_if(load.guessed, ofPool);
    std::ranges::copy_if(other.guessed, std::back_inserter(load.guessed), ofPool);
    if (other.dump) load.dump = other.dump;
    if (other.connections) load.connections = other.connections;
    for (Change& change : load.changes) change.pool = {};
    for (const Change& change : other.changes) load.changes.push_back({.at = change.at, .pool = change.pool});
    dropEmptyChanges(load);
    return load;
}

Scenario withLoadScaled(Scenario scenario, double factor) {
    if (factor == 1) return scenario;
    const Setup setup = initialSetup(scenario);
    for (SourceEntry& source : scenario.sources) scale(source, factor);
    for (Change& change : scenario.changes) {
        const bool closed = std::ranges::any_of(setup.sources, [&change](const Load& source) {
            return source.pace == Pace::Think && appliesTo(change, source);
        });
        scale(change.load, factor, closed);
    }
    return scenario;
}

}  // namespace poolscope
