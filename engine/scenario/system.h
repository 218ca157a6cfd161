#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "poolscope/scenario/setup.h"

namespace poolscope {

// These functions find a scenario's nodes and calls by their names.

/// Tells whether a map would show more than a stage does: a stage has one pool and its connections.
bool isSystem(const Scenario& scenario);

/// Tells whether one stage would leave a node out.
template <class Pool, class Resource>
bool needsMap(const NodeList<Pool, Resource>& nodes) {
    return nodes.pools.size() > 1 || nodes.resources.size() > 1;
}

/// Tells whether one stage would leave out a node, or something that a real JVM's workers wait for.
bool opensOnMap(const Scenario& scenario);

// Each of these three returns the default name for an entry that has none.
std::string nameOf(const PoolKeys& pool);
std::string nameOf(const ResourceKeys& resource);
std::string nameOf(const CallEntry& call);
/// Tells whether a file or `--set` would take this word for a number or a flag, and so not for a name.
bool readsAsValue(std::string_view word);

// In a file, a key with no name is for the first pool, or for the first resource of its kind.
std::optional<NodeId> findPool(const Setup& setup, std::string_view name);
std::optional<NodeId> findResource(const Setup& setup, ResourceKind kind, std::string_view name = {});
/// Finds the resource that a task means by this key and this name.
std::optional<NodeId> findResource(const Setup& setup, UseKey key, std::string_view name);

/// Returns the pool that a change's pool keys and its action are for.
NodeId poolOf(const Setup& setup, const Change& change);
/// Returns the resource that a change's resource keys and its stall are for, or `noNode`.
NodeId resourceOf(const Setup& setup, const Change& change);

/// A change may add connections to a run that has none, so a run and its folds keep a node ready for them.
Setup::Nodes withRoomForConnections(const Setup& setup);

/// Returns a node's key as `--set` takes it, such as "pool.orders.size". A name that cannot be a part of a
/// key gives way to its index.
std::string keyOf(const Setup& setup, NodeId node, std::string_view key);

/// Returns the name by which lessons and controls know a key of this kind of resource, such as
/// "semaphore.size". A key of connections has no prefix. The text lasts as long as the program.
const std::string& settingName(ResourceKind kind, std::string_view key);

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
