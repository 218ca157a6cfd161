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

void checkKeysOfKind(const Place& place, const PoolKeys& keys, PoolKind kind) {
    constexpr std::array problems{Problem::NotForThreadPool, Problem::NotForScheduled,
                                  Problem::NotForForkJoin, Problem::NotForCommon, Problem::NotForVirtual};
    static_assert(problems.size() == namesOf<PoolKind>.size());
    const auto check = [&](std::string_view name, const auto& field, auto /*form*/) {
        const PoolKind owner = hasKey(PoolKind::ForkJoin, name) ? PoolKind::ForkJoin : PoolKind::Scheduled;
        place.require(!field || hasKey(kind, name), problems.at(static_cast<std::size_t>(kind)), name,
                      {std::string(nameOf(owner))});
    };
    forEachKey(keys, check);
    forEachKey(keys.ofKind, check);
}

void checkKind(const Place& place, const PoolKeys& keys, NodeId id, const Setup& setup) {
    const PoolKind kind = setup.nodes.pool(id).kind();
    checkKeysOfKind(place, keys, kind);
    const bool hasCores = setup.cores != unbounded;
    place.require(hasCores || !isSizedByCores(kind), Problem::NeedsCores, "kind",
                  {std::string(nameOf(kind))});
    place.require(hasCores || kind != PoolKind::ForkJoin || keys.ofKind.parallelism,
                  Problem::NeedsParallelism, "kind");
    place.require(kind != PoolKind::Virtual || setup.java >= defaultJava, Problem::NoVirtualThreads, "kind");
    const PoolSetup& first = *std::ranges::find(setup.nodes.pools, kind, &PoolSetup::kind);
    place.require(kind != PoolKind::Common || &first == &setup.nodes.pool(id), Problem::SecondCommonPool,
                  "kind", {first.name});
}

void checkPoolName(const Place& place, const std::string& name, const Setup& setup) {
    if (findPool(setup, name)) return;
    std::vector<std::string_view> names(setup.nodes.pools.size());
    std::ranges::transform(setup.nodes.pools, names.begin(), &PoolSetup::name);
    place.require(false, Problem::UnknownPool, "pool", {name, std::string(nearestName(name, names))});
}

/// Refuses a name that no resource of the wanted kinds has.
void checkResourceName(const Place& place, std::string_view key, const std::string& name, const Setup& setup,
                       const auto& isWanted) {
    std::vector<std::string_view> names;
    for (const ResourceSetup& resource : setup.nodes.resources) {
        if (isWanted(resource.row())) names.push_back(resource.name);
    }
    if (name.empty() ? !names.empty() : std::ranges::count(names, name) > 0) return;
    std::string tables;
    for (const ResourceRow& row : resourceTable) {
        if (isWanted(row)) tables += fmt::format("{}[[{}]]", tables.empty() ? "" : " / ", row.table);
    }
    place.require(!names.empty(), Problem::NeedsResource, key, {name, tables});
    place.require(false, Problem::UnknownResource, key,
                  {name, std::string(nearestName(name, names)), tables});
}

void checkResourceUse(const Place& place, const TaskKeys& task, const Setup& setup) {
    const auto check = [&](UseKey key, const std::string& name) {
        checkResourceName(place, nameOf(key), name, setup,
                          [key](const ResourceRow& row) { return row.useKey == key; });
    };
    if (task.holds) check(UseKey::Holds, *task.holds);
    if (task.service) check(UseKey::Service, *task.service);
    if (task.connections.value_or(0) == 0) return;
    place.require(findResource(setup, ResourceKind::Connections).has_value(), Problem::NeedsConnections,
                  "connection");
    check(UseKey::Connection, task.connectionSet);
}

/// A change can add connections to a scenario that has none, but no other resource.
void checkChangeOfResource(const Place& place, const ResourceKeys& keys, const Setup& setup) {
    if (keys.kind == ResourceKind::Connections && !findResource(setup, keys.kind)) {
        place.require(keys.size.has_value(), Problem::MissingKey, "connections.size");
        return;
    }
    checkResourceName(place, fmt::format("{}.name", nameOf(keys.kind)), keys.name, setup,
                      [&keys](const ResourceRow& row) { return row.kind == keys.kind; });
}

/// Checks the name of each entry of one table, and hands it to `checkRest` with its place.
template <class Keys>
void checkEntries(std::string_view table, const std::vector<Keys>& entries, std::set<std::string>& names,
                  auto&& checkRest) {
    std::vector<std::string_view> reserved = keyNamesOf(Named<Keys>{});
    reserved.emplace_back("size");
    Place{table}.require(std::ssize(entries) <= limit::pools, Problem::TooManyEntries, {},
                         {std::to_string(limit::pools)});
    for (int index = 0; index < std::ssize(entries); ++index) {
        const Place place{table, entries.size() > 1 ? std::optional<std::size_t>(index) : std::nullopt};
        const std::string name = nameOf(entries[index]);
        place.require(!readsAsValue(name) && std::ranges::count(reserved, foldedKey(name)) == 0,
                      Problem::NameIsReserved, "name", {name});
        place.require(names.insert(name).second, Problem::NeedsOwnName, "name", {name});
        checkRest(place, index);
    }
}

void checkNodes(const Scenario& scenario, const Setup& setup) {
    std::set<std::string> names;
    checkEntries("pool", scenario.nodes.pools, names, [&](const Place& place, NodeId pool) {
        checkKind(place, scenario.nodes.pool(pool), pool, setup);
        checkPool(place, setup.nodes.pool(pool).settings, scenario.nodes.pool(pool).settings);
    });
    names.clear();  // A resource may have a pool's name, but not that of another resource.
    for (const ResourceRow& row : resourceTable) {
        std::vector<ResourceKeys> ofKind = scenario.nodes.resources;
        std::erase_if(ofKind, [&row](const ResourceKeys& each) { return each.kind != row.kind; });
        checkEntries(row.table, ofKind, names, [&](const Place& place, int index) {
            place.require(ofKind[index].size || row.defaultSize > 0, Problem::MissingKey, "size");
        });
    }
}

/// Returns the most tries and tasks that one task's calls can come to.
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
        checkResourceUse(place, call.task, setup);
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
        checkResourceUse(place, source.load.task, setup);
        checkCalls(place, source.calls, setup, source.trace.has_value());
    }
}

void checkJobs(const Scenario& scenario, const Setup& setup) {
    Place{"job"}.require(std::ssize(scenario.jobs) <= limit::jobs, Problem::TooManyEntries, {},
                         {std::to_string(limit::jobs)});
    std::set<std::string_view> names;
    for (std::size_t index = 0; index < scenario.jobs.size(); ++index) {
        const JobEntry& job = scenario.jobs[index];
        const JobSetup& filled = setup.jobs[index];
        const Place place{"job", index};
        checkPoolName(place, job.pool, setup);
        place.require(setup.nodes.pool(filled.pool).kind() == PoolKind::Scheduled,
                      Problem::NeedsScheduledPool);
        place.require(names.insert(filled.name).second, Problem::RepeatedJob, "name", {filled.name});
        place.require(!job.fixedRate || !job.fixedDelay, Problem::NeedsOnePeriod);
        place.require(!job.work.empty() || job.keys.cpu || !job.calls.empty(), Problem::NeedsWork);
        place.require(!job.keys.wait, Problem::NotForJobs, "wait");
        place.require(!job.keys.onTimeout, Problem::NotForJobs, "on_timeout");
        place.require(!job.keys.priority, Problem::NotForJobs, "priority");
        checkResourceUse(place, job.keys, setup);
        checkCalls(place, job.calls, setup);
    }
}

bool comesToEnd(const JobSetup& job, const Scenario& scenario, const Setup& setup) {
    const auto stopsIt = [&](const Change& change) {
        const bool goesOn = setup.nodes.pool(job.pool).ofKind.rules.periodicAfterShutdown;
        return poolOf(setup, change) == job.pool &&
               (change.action == Action::ShutdownNow || (change.action == Action::Shutdown && !goesOn));
    };
    return job.timing.repeat == Repeat::Never || job.cancelAt != endless ||
           (!job.catches && (job.failsOn > 0 || job.traits.fails > 0)) ||
           std::ranges::any_of(scenario.changes, stopsIt);
}

void checkTargets(const Place& place, const Change& change, const Setup& setup) {
    const bool anyOpen =
        appliesToPace(change, setup, Pace::Every) || appliesToPace(change, setup, Pace::Rate);
    const bool anyClosed = appliesToPace(change, setup, Pace::Think);
    const bool any = anyOpen || anyClosed || appliesToPace(change, setup, Pace::Trace);
    place.require(any || !change.source, Problem::UnknownSource, "source", {change.source.value_or("")});
    place.require(anyOpen || !change.load.rate, Problem::NoSourceToChange, "rate");
    place.require(anyClosed || !change.load.think, Problem::NoSourceToChange, "think");
    place.require(any || change.load == LoadKeys{}, Problem::NoSourceToChange);
}

}  // namespace

void requireValid(const Scenario& scenario) {
    Setup setup = initialSetup(scenario);
    const Setup opening = setup;
    Place{"machine"}.require(std::ranges::count(javaVersions, setup.java) > 0, Problem::UnknownJava, "java");
    checkNodes(scenario, setup);
    checkSources(scenario, setup);
    checkJobs(scenario, setup);

    Instant lastNodeSince{};
    for (const std::size_t index : orderOfEffect(scenario.changes)) {
        const Change& change = scenario.changes[index];
        const Place place{"change", index};
        checkPoolName(place, change.pool.name, setup);
        checkKeysOfKind(place, change.pool, setup.nodes.pool(poolOf(setup, change)).kind());
        place.require(!change.machine || !change.machine->heapTasks, Problem::OnlyAtStart,
                      "machine.heap_tasks", {"[machine]"});
        place.require(!change.machine || !change.machine->java, Problem::OnlyAtStart, "machine.java",
                      {"[machine]"});
        if (change.resource) checkChangeOfResource(place, *change.resource, setup);
        if (change.resource && resourceOf(setup, change) == noNode) lastNodeSince = change.at;
        apply(setup, change);
        checkPool(place, setup.nodes.pool(poolOf(setup, change)).settings, change.pool.settings);
        checkTargets(place, change, setup);
        checkChangeOfCall(place, change, setup);
        checkResourceUse(place, change.load.task, setup);
        place.require(!change.stall || resourceOf(setup, change) != noNode, Problem::NeedsConnections,
                      "stall");
    }
    for (std::size_t index = 0; index < scenario.tasks.size(); ++index) {
        const TaskEntry& task = scenario.tasks[index];
        const Place place{"task", index};
        const Setup& then = lastNodeSince <= task.at ? setup : opening;
        place.require(task.keys.work || task.keys.cpu || !task.calls.empty(), Problem::NeedsWork);
        checkPoolName(place, task.pool, then);
        checkResourceUse(place, task.keys, then);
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
    for (std::size_t index = 0; index < last.jobs.size(); ++index)
        Place{"job", index}.require(comesToEnd(last.jobs[index], scenario, last), Problem::EndlessJob);
}

}  // namespace poolscope
