#include "poolscope/scenario/system.h"

#include <algorithm>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "poolscope/text/names.h"
#include "poolscope/text/number_text.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

namespace {

std::string keyOfEntry(std::string_view table, const std::string& name, int index, std::string_view key) {
    // A key may be pasted into a shell, and no quoting keeps a Windows shell from expanding these.
    const bool fits =
        name.find_first_of(".=%$`!\"") == std::string::npos && name == boost::trim_copy(printable(name));
    return fmt::format("{}.{}.{}", table, fits ? name : std::to_string(index), key);
}

template <class Entry>
std::optional<std::uint16_t> placeAfterFirst(const std::vector<Entry>& others, std::string_view name) {
    const auto found = std::ranges::find(others, name, &Entry::name);
    if (found == others.end()) return std::nullopt;
    return static_cast<std::uint16_t>(1 + (found - others.begin()));
}

}  // namespace

bool isSystem(const Scenario& scenario) {
    const auto calls = [](const auto& entry) { return !entry.calls.empty(); };
    return !scenario.otherPools.empty() || !scenario.otherConnections.empty() ||
           std::ranges::any_of(scenario.sources, calls) || std::ranges::any_of(scenario.tasks, calls);
}

std::string nameOf(const PoolKeys& pool) {
    return pool.name.empty() ? "pool" : pool.name;
}

std::string nameOf(const ConnectionKeys& connections) {
    return connections.name.empty() ? "connections" : connections.name;
}

std::string nameOf(const CallEntry& call) {
    if (!call.name.empty()) return call.name;
    return call.pool.empty() ? "step" : call.pool;
}

bool readsAsValue(std::string_view word) {
    const std::string folded = foldedName(word);
    return folded.empty() || folded == "true" || folded == "false" || parseNumber(word).has_value();
}

std::vector<PoolKeys> poolsOf(const Scenario& scenario) {
    std::vector<PoolKeys> pools{scenario.pool};
    pools.insert(pools.end(), scenario.otherPools.begin(), scenario.otherPools.end());
    return pools;
}

std::vector<ConnectionKeys> connectionsOf(const Scenario& scenario) {
    std::vector<ConnectionKeys> sets;
    if (scenario.connections) sets.push_back(*scenario.connections);
    sets.insert(sets.end(), scenario.otherConnections.begin(), scenario.otherConnections.end());
    return sets;
}

void setPools(Scenario& scenario, std::vector<PoolKeys> pools) {
    scenario.pool = pools.at(0);
    pools.erase(pools.begin());
    scenario.otherPools = std::move(pools);
}

void setConnections(Scenario& scenario, std::vector<ConnectionKeys> sets) {
    scenario.connections.reset();
    if (!sets.empty()) {
        scenario.connections = sets.front();
        sets.erase(sets.begin());
    }
    scenario.otherConnections = std::move(sets);
}

PoolSetup poolAt(const Setup& setup, PoolId pool) {
    return pool == 0 ? PoolSetup{setup.poolName, setup.pool, setup.policies} : setup.otherPools.at(pool - 1);
}

ConnectionSetup connectionsAt(const Setup& setup, SetId set) {
    return set == 0 ? ConnectionSetup{setup.connectionsName, setup.connections.value_or(ObjectPoolSettings{})}
                    : setup.otherConnections.at(set - 1);
}

std::vector<PoolSetup> poolsOf(const Setup& setup) {
    std::vector<PoolSetup> pools{poolAt(setup, 0)};
    pools.insert(pools.end(), setup.otherPools.begin(), setup.otherPools.end());
    return pools;
}

std::vector<ConnectionSetup> connectionsOf(const Setup& setup) {
    if (!setup.connections) return {};
    std::vector<ConnectionSetup> sets{connectionsAt(setup, 0)};
    sets.insert(sets.end(), setup.otherConnections.begin(), setup.otherConnections.end());
    return sets;
}

std::optional<PoolId> findPool(const Setup& setup, std::string_view name) {
    if (name.empty() || name == setup.poolName) return 0;
    return placeAfterFirst(setup.otherPools, name);
}

std::optional<SetId> findConnections(const Setup& setup, std::string_view name) {
    if (!setup.connections) return std::nullopt;
    if (name.empty() || name == setup.connectionsName) return 0;
    return placeAfterFirst(setup.otherConnections, name);
}

PoolId poolOf(const Setup& setup, const Change& change) {
    return findPool(setup, change.pool.name).value_or(0);
}

SetId connectionsOf(const Setup& setup, const Change& change) {
    return change.connections ? findConnections(setup, change.connections->name).value_or(0) : 0;
}

std::string keyOfPool(const Setup& setup, PoolId pool, std::string_view key) {
    return keyOfEntry("pool", poolAt(setup, pool).name, pool, key);
}

std::string keyOfConnections(const Setup& setup, SetId set, std::string_view key) {
    return keyOfEntry("connections", connectionsAt(setup, set).name, set, key);
}

bool hasCall(const Calls& calls, std::string_view name) {
    return std::ranges::any_of(
        calls, [name](const Call& call) { return call.name == name || hasCall(call.calls, name); });
}

}  // namespace poolscope
