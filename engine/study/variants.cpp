#include "poolscope/study/variants.h"

#include <algorithm>
#include <utility>

#include "poolscope/files/scenario_file.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/setup.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/text/problem.h"

namespace poolscope {
namespace {

template <class Keys>
void unset(Keys& keys, std::string_view key) {
    forEachKey(keys, [key](std::string_view name, auto& field, auto /*form*/) {
        if (name == key) field.reset();
    });
}

template <class Keys>
void unset(std::optional<Keys>& keys, std::string_view key) {
    if (keys) unset(*keys, key);
    if (keys == Keys{}) keys.reset();
}

/// A change that was meant for every source becomes one for each, so that the others still get it.
void unsetForSource(Scenario& scenario, std::string_view nameOrIndex, std::string_view key) {
    const std::vector<Load> sources = initialSetup(scenario).sources;
    const bool setsPace = key == "every" || key == "trace";
    std::vector<Change> kept;
    for (Change change : scenario.changes) {
        if (change.call) {
            kept.push_back(change);
            continue;
        }
        LoadKeys without = change.load;
        unset(without, setsPace ? "rate" : key);
        const LoadKeys load = without == change.load ? LoadKeys{} : std::exchange(change.load, {});
        kept.push_back(change);
        for (std::size_t index = 0; index < sources.size() && load != LoadKeys{}; ++index) {
            const Load& source = sources[index];
            if (!appliesTo(change, source)) continue;
            LoadKeys own =
                source.name == nameOrIndex || std::to_string(index) == nameOrIndex ? without : load;
            if (source.pace != Pace::Think) own.think.reset();
            if (source.pace == Pace::Think || source.pace == Pace::Trace) own.rate.reset();
            kept.push_back({.at = change.at, .source = source.name, .load = own});
        }
    }
    scenario.changes = std::move(kept);
}

/// `path` is like "call.orders.work". Changes go by a call's name alone, so this holds for all of that name.
void unsetForCall(Scenario& scenario, std::string_view source, std::string_view path) {
    const std::string_view call = path.substr(0, path.rfind('.'));
    const std::string_view name = call.substr(call.rfind('.') + 1);
    for (Change& change : scenario.changes) {
        if (change.call == name &&
            (!change.source || change.source == source || scenario.sources.size() == 1))
            unset(change.load, path.substr(call.size() + 1));
    }
}

/// Returns false if the scenario never changed this key.
bool dropChangesTo(Scenario& scenario, std::string_view path) {
    const std::vector<Change> before = scenario.changes;
    const Setup setup = initialSetup(scenario);
    const KeyParts parts = partsOfKey(path);
    const std::string key = parts.key.substr(0, parts.key.find('.'));
    const auto isMeant = [&parts](int index, const std::string& name) {
        return parts.name.empty() ? index == 0 : parts.name == name || parts.name == std::to_string(index);
    };

    if (parts.table == "source" && key == "call") unsetForCall(scenario, parts.name, parts.key);
    if (parts.table == "source" && key != "call") unsetForSource(scenario, parts.name, key);
    for (Change& change : scenario.changes) {
        const NodeId pool = poolOf(setup, change);
        const NodeId set = resourceOf(setup, change);
        if (parts.table == "machine") unset(change.machine, key);
        if (change.resource && parts.table == nameOf(change.resource->kind) &&
            (set == noNode ||
             isMeant(set - findResource(setup, change.resource->kind).value_or(set), setup.nodes.name(set))))
            unset(change.resource, key);
        if (parts.table != "pool" || !isMeant(pool, setup.nodes.pool(pool).name)) continue;
        unset(change.pool, key);
        if (key == "size") change.pool.settings.core = change.pool.settings.max = std::nullopt;
    }
    if (scenario.changes == before) return false;
    dropEmptyChanges(scenario);
    return true;
}

}  // namespace

Variants::Variants(Scenario scenario, const std::vector<Axis>& axes) : m_sources(scenario.sources) {
    for (const Axis& axis : axes) {
        if (!dropChangesTo(scenario, axis.key)) continue;
        m_notes.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "The scenario's changes to %1 were dropped, since a varied key holds for the whole run."),
             {axis.key}});
    }
    const auto varies = [&axes](std::string_view table) {
        return std::ranges::any_of(axes, [table](const Axis& axis) { return axis.key.starts_with(table); });
    };
    if (!m_notes.empty() && varies("change")) {  // The changes' numbers have just shifted.
        throw InputError({POOLSCOPE_WORDING(
            "Phrase", "a [[change]] cannot be varied along with a key that the scenario's changes set")});
    }
    if (!varies("task")) m_tasks.swap(scenario.tasks);
    m_text = writeScenario(scenario);
}

Scenario Variants::at(const Combination& combination) const {
    ReadOptions options;
    for (const auto& [key, value] : combination)
        options.overrides.push_back(std::string(key).append("=").append(value));
    try {
        Scenario scenario = readScenario(m_text, options);
        if (!m_tasks.empty()) scenario.tasks = m_tasks;
        return scenario;
    } catch (ScenarioError& error) {
        error.line = 0;  // The line is in a text that the user never saw.
        throw;
    }
}

Scenario withValues(const Scenario& scenario, const Combination& set) {
    if (set.empty()) return scenario;
    std::vector<Axis> axes;
    for (const Assignment& each : set) axes.push_back({each.key});
    return Variants(scenario, axes).at(set);
}

std::optional<Scenario> Variants::with(const Combination& combination) const {
    try {
        return at(combination);
    } catch (const ScenarioError& error) {
        if (error.problem != Problem::CoreAboveMax) throw;
    }
    return std::nullopt;
}

}  // namespace poolscope
