#include "poolscope/scenario/validation.h"

#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "poolscope/scenario/setup.h"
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

void checkConnectionUse(const Place& place, const TaskKeys& task, bool connectionsExist) {
    place.require(task.connections.value_or(0) == 0 || connectionsExist, Problem::NeedsConnections,
                  "connection");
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
        place.require(source.load.task.work || source.load.task.cpu || source.trace, Problem::NeedsWork);
        place.require(!source.pattern || source.every || source.load.rate, Problem::PatternNeedsRate,
                      "pattern");
        place.require(!source.pattern || source.pattern->length >= std::chrono::seconds(1),
                      Problem::PatternTooShort, "pattern.length");
        place.require(source.stop >= source.start, Problem::OutOfOrder, "stop", {"start"});
        place.require(names.insert(name).second, Problem::RepeatedSource, "name", {name});
        checkConnectionUse(place, source.load.task, setup.connections.has_value());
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
    checkPool({"pool"}, setup.pool, scenario.pool.settings);
    Place{"connections"}.require(!scenario.connections || scenario.connections->size, Problem::MissingKey,
                                 "size");
    checkSources(scenario, setup);

    Instant connectionsSince = setup.connections ? Instant{} : endless;
    for (const std::size_t index : orderOfEffect(scenario.changes)) {
        const Change& change = scenario.changes[index];
        const Place place{"change", index};
        place.require(setup.connections || !change.connections || change.connections->size,
                      Problem::MissingKey, "connections.size");
        apply(setup, change);
        if (setup.connections) connectionsSince = std::min(connectionsSince, change.at);
        checkPool(place, setup.pool, change.pool.settings);
        checkTargets(place, change, setup);
        checkConnectionUse(place, change.load.task, setup.connections.has_value());
        place.require(!change.stall || setup.connections, Problem::NeedsConnections, "stall");
    }

    for (std::size_t index = 0; index < scenario.tasks.size(); ++index) {
        const TaskEntry& task = scenario.tasks[index];
        const Place place{"task", index};
        place.require(task.keys.work || task.keys.cpu, Problem::NeedsWork);
        checkConnectionUse(place, task.keys, connectionsSince <= task.at);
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
