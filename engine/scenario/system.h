#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "poolscope/scenario/setup.h"

namespace poolscope {

// The pools, the sets of connections and the calls of a scenario, by name and by place.

/// Whether it has several pools, several sets of connections, or any call.
bool isSystem(const Scenario& scenario);

/// Whether one stage could not show it all.
inline bool needsMap(const Scenario& scenario) {
    return !scenario.otherPools.empty() || !scenario.otherConnections.empty();
}

// With their defaults.
std::string nameOf(const PoolKeys& pool);
std::string nameOf(const ConnectionKeys& connections);
std::string nameOf(const CallEntry& call);
/// Whether a file or `--set` would take this word for a number or a flag, and so not for a name.
bool readsAsValue(std::string_view word);

std::vector<PoolKeys> poolsOf(const Scenario& scenario);
std::vector<ConnectionKeys> connectionsOf(const Scenario& scenario);
/// There must be at least one.
void setPools(Scenario& scenario, std::vector<PoolKeys> pools);
void setConnections(Scenario& scenario, std::vector<ConnectionKeys> sets);

inline PoolId poolCount(const Setup& setup) {
    return static_cast<PoolId>(1 + setup.otherPools.size());
}
inline SetId setCount(const Setup& setup) {
    return static_cast<SetId>(setup.connections ? 1 + setup.otherConnections.size() : 0);
}

PoolSetup poolAt(const Setup& setup, PoolId pool);
/// The first has the default settings while there is none.
ConnectionSetup connectionsAt(const Setup& setup, SetId set);
std::vector<PoolSetup> poolsOf(const Setup& setup);
std::vector<ConnectionSetup> connectionsOf(const Setup& setup);

// An empty name means the first.
std::optional<PoolId> findPool(const Setup& setup, std::string_view name);
std::optional<SetId> findConnections(const Setup& setup, std::string_view name);
/// The pool that its pool keys and its action are for.
PoolId poolOf(const Setup& setup, const Change& change);
/// The set that its `connections` and its stall are for.
SetId connectionsOf(const Setup& setup, const Change& change);

/// As `--set` has it, such as "pool.orders.size". A name that cannot be a part of a key gives way to its
/// index.
std::string keyOfPool(const Setup& setup, PoolId pool, std::string_view key);
std::string keyOfConnections(const Setup& setup, SetId set, std::string_view key);

/// Visits each of these calls, and then those that it makes. It takes `Calls` too.
template <class List>
void forEachCall(List& calls, auto&& visit) {
    for (auto& call : calls) {
        visit(call);
        forEachCall(call.calls, visit);
    }
}

bool hasCall(const Calls& calls, std::string_view name);

}  // namespace poolscope
