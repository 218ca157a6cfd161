#include "poolscope/scenario/validation.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/setup.h"
#include "poolscope/scenario/system.h"
#include "poolscope/text/names.h"
#include "poolscope/text/problem.h"

namespace poolscope {
namespace {

/// A table of the file. Its path is put together only for an error.
struct Place {
    std::string_view table;
    std::optional<std::size_t> index;

    void require(bool holds, Problem problem, std::string_view key = {},
                 std::vector<std::string> details = {}) const {
        if (holds) return;
        std::string path = index ? fmt::format("{}.{}", table, *index) : std::string(table);
        details.insert(details.begin(), key.empty() ? path : fmt::format("{}.{}", path, key));
        throw ScenarioError(problem, std::move(details));
    }
};

void checkPool(const Place& place, const PoolSettings& pool, const PoolChange& keys) {
    place.require(pool.core <= pool.max, Problem::CoreAboveMax, keys.max ? "max" : "core",
                  {std::to_string(pool.core), std::to_string(pool.max)});
    place.require(!pool.allowCoreTimeout || pool.keepAlive > Span{}, Problem::CoreTimeoutNeedsKeepAlive,
                  keys.keepAlive ? "keep_alive" : "allow_core_timeout");
}

/// Refuses a name that none of these pools, or of these sets, has.
template <class Entry>
void refuseName(const Place& place, Problem problem, std::string_view key, const std::string& name,
                const std::vector<Entry>& entries) {
    std::vector<std::string_view> names(entries.size());
    std::ranges::transform(entries, names.begin(), &Entry::name);
    place.require(false, problem, key, {name, std::string(nearestName(name, names))});
}

void checkPoolName(const Place& place, const std::string& name, const Setup& setup) {
    if (!findPool(setup, name)) refuseName(place, Problem::UnknownPool, "pool", name, poolsOf(setup));
}

void checkSetName(const Place& place, std::string_view key, const std::string& name, const Setup& setup) {
    if (setup.connections && !findConnections(setup, name))
        refuseName(place, Problem::UnknownConnections, key, name, connectionsOf(setup));
}

void checkConnectionUse(const Place& place, const TaskKeys& task, const Setup& setup) {
    if (task.connections.value_or(0) == 0) return;
    place.require(setup.connections.has_value(), Problem::NeedsConnections, "connection");
    checkSetName(place, "connection", task.connectionSet, setup);
}

/// Checks the name of each entry, and hands it to `checkRest` with its place.
template <class Keys>
void checkEntries(std::string_view table, const std::vector<Keys>& entries, auto&& checkRest) {
    std::vector<std::string_view> reserved = keyNamesOf(Named<Keys>{});
    reserved.emplace_back("size");
    Place{table}.require(std::ssize(entries) <= limit::pools, Problem::TooManyEntries, {},
                         {std::to_string(limit::pools)});
    std::set<std::string> names;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const Place place{table, entries.size() > 1 ? std::optional(index) : std::nullopt};
        const std::string name = nameOf(entries[index]);
        place.require(!readsAsValue(name) && std::ranges::count(reserved, foldedKey(name)) == 0,
                      Problem::NameIsReserved, "name", {name});
        place.require(names.insert(name).second, Problem::NeedsOwnName, "name", {name});
        checkRest(place, index);
    }
}

/// The most tries and tasks that one task's calls can come to.
double mostCallsIn(const Calls& calls) {
    double most = 0;
    for (const Call& call : calls) most += (1.0 + call.retries) * call.count * (1 + mostCallsIn(call.calls));
    return most;
}

void checkFanOut(const Place& place, std::string_view key, const Calls& calls) {
    place.require(mostCallsIn(calls) <= limit::callsOfRequest, Problem::TooManyCalls, key,
                  {std::to_string(limit::callsOfRequest)});
}

void checkCalls(const Place& owner, const std::vector<CallEntry>& calls, const Setup& setup,
                bool mayBeTraced = false, int depth = 1) {
    if (calls.empty()) return;
    owner.require(depth <= limit::callDepth, Problem::CallsTooDeep, "call",
                  {std::to_string(limit::callDepth)});
    const std::string list = fmt::format("{}.{}.call", owner.table, owner.index.value_or(0));
    for (std::size_t index = 0; index < calls.size(); ++index) {
        const CallEntry& call = calls[index];
        const Place place{list, index};
        checkPoolName(place, call.pool, setup);
        checkConnectionUse(place, call.task, setup);
        place.require(call.task.work || call.task.cpu || !call.calls.empty() || mayBeTraced,
                      Problem::NeedsWork);
        place.require(!call.pool.empty() || !call.count, Problem::NeedsPool, "count");
        place.require(!call.pool.empty() || !call.task.wait, Problem::NeedsPool, "wait");
        place.require(!call.pool.empty() || !call.task.onTimeout, Problem::NeedsPool, "on_timeout");
        checkCalls(place, call.calls, setup, mayBeTraced, depth + 1);
    }
    if (depth == 1) checkFanOut(owner, "call", callsFrom(calls, setup));
}

void checkChangeOfCall(const Place& place, const Change& change, const Setup& setup) {
    if (!change.call) return;
    bool any = false;
    bool anySubmits = false;
    for (const Load& source : setup.sources) {
        if (!appliesTo(change, source)) continue;
        forEachCall(source.calls, [&](const Call& call) {
            any |= call.name == change.call;
            anySubmits |= call.name == change.call && !call.isStep();
        });
        checkFanOut(place, "retries", source.calls);
    }
    place.require(any, Problem::UnknownCall, "call", {*change.call});
    place.require(anySubmits || !change.load.task.wait, Problem::NeedsPool, "wait");
    place.require(anySubmits || !change.load.task.onTimeout, Problem::NeedsPool, "on_timeout");
    place.require(!change.load.task.children, Problem::NotForCalls, "children");
    place.require(change.action != Action::Release, Problem::NotForCalls, "action");
}

void checkSources(const Scenario& scenario, const Setup& setup) {
    std::set<std::string_view> names;
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        const SourceEntry& source = scenario.sources[index];
        const std::string& name = setup.sources[index].name;
        const Place place{"source", index};
        const std::array paces{source.every.has_value(), source.load.rate.has_value(),
                               source.load.think.has_value(), source.trace.has_value()};
        place.require(std::ranges::count(paces, true) == 1, Problem::NeedsOnePace);
        place.require(source.every != Span{} || source.count, Problem::ZeroGapNeedsCount, "every");
        place.require(source.load.task.work || source.load.task.cpu || source.trace || !source.calls.empty(),
                      Problem::NeedsWork);
        place.require(!source.pattern || source.every || source.load.rate, Problem::PatternNeedsRate,
                      "pattern");
        place.require(!source.pattern || source.pattern->length >= std::chrono::seconds(1),
                      Problem::PatternTooShort, "pattern.length");
        place.require(source.stop >= source.start, Problem::OutOfOrder, "stop", {"start"});
        place.require(names.insert(name).second, Problem::RepeatedSource, "name", {name});
        checkPoolName(place, source.pool, setup);
        checkConnectionUse(place, source.load.task, setup);
        checkCalls(place, source.calls, setup, source.trace.has_value());
    }
}

void checkTargets(const Place& place, const Change& change, const Setup& setup) {
    bool any = false;
    bool anyOpen = false;
    bool anyClosed = false;
    for (const Load& source : setup.sources) {
        if (!appliesTo(change, source)) continue;
        any = true;
        if (source.pace != Pace::Trace) (source.pace == Pace::Think ? anyClosed : anyOpen) = true;
    }
    place.require(any || !change.source, Problem::UnknownSource, "source", {change.source.value_or("")});
    place.require(anyOpen || !change.load.rate, Problem::NoSourceToChange, "rate");
    place.require(anyClosed || !change.load.think, Problem::NoSourceToChange, "think");
    place.require(any || change.load == LoadKeys{}, Problem::NoSourceToChange);
}

}  // namespace

void requireValid(const Scenario& scenario) {
    Setup setup = initialSetup(scenario);
    const Setup opening = setup;
    const std::vector<PoolKeys> pools = poolsOf(scenario);
    checkEntries("pool", pools, [&](const Place& place, std::size_t index) {
        checkPool(place, poolAt(setup, static_cast<PoolId>(index)).settings, pools[index].settings);
    });
    const std::vector<ConnectionKeys> sets = connectionsOf(scenario);
    checkEntries("connections", sets, [&](const Place& place, std::size_t index) {
        place.require(sets[index].size.has_value(), Problem::MissingKey, "size");
    });
    checkSources(scenario, setup);

    Instant connectionsSince = setup.connections ? Instant{} : endless;
    for (const std::size_t index : orderOfEffect(scenario.changes)) {
        const Change& change = scenario.changes[index];
        const Place place{"change", index};
        place.require(setup.connections || !change.connections || change.connections->size,
                      Problem::MissingKey, "connections.size");
        checkPoolName(place, change.pool.name, setup);
        if (change.connections) checkSetName(place, "connections.name", change.connections->name, setup);
        apply(setup, change);
        if (setup.connections) connectionsSince = std::min(connectionsSince, change.at);
        checkPool(place, poolAt(setup, poolOf(setup, change)).settings, change.pool.settings);
        checkTargets(place, change, setup);
        checkChangeOfCall(place, change, setup);
        checkConnectionUse(place, change.load.task, setup);
        place.require(!change.stall || setup.connections, Problem::NeedsConnections, "stall");
    }
    for (std::size_t index = 0; index < scenario.tasks.size(); ++index) {
        const TaskEntry& task = scenario.tasks[index];
        const Place place{"task", index};
        const Setup& then = connectionsSince <= task.at ? setup : opening;
        place.require(task.keys.work || task.keys.cpu || !task.calls.empty(), Problem::NeedsWork);
        checkPoolName(place, task.pool, then);
        checkConnectionUse(place, task.keys, then);
        checkCalls(place, task.calls, then);
    }
}

void requireEnd(const Scenario& scenario) {
    if (scenario.duration != endless) return;
    const Setup last = finalSetup(scenario);
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        const SourceEntry& source = scenario.sources[index];
        const bool keepsSending = last.sources[index].pace == Pace::Think || last.sources[index].rate > 0;
        Place{"source", index}.require(
            !keepsSending || source.trace || source.count || source.stop != endless, Problem::Endless);
    }
}

}  // namespace poolscope
