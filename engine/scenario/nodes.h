#pragma once

#include <ranges>
#include <string>
#include <vector>

namespace poolscope {

/// A node is a pool or a resource. Its id is its place in the list of nodes.
using NodeId = int;
inline constexpr NodeId noNode = -1;

/// The list of a system's nodes: first the pools, and then the resources. One pool alone is a system of one
/// node. The two parts have different types, so that code which is about a pool cannot be handed a resource.
template <class Pool, class Resource>
struct NodeList {
    std::vector<Pool> pools{Pool{}};
    std::vector<Resource> resources;

    NodeId size() const { return static_cast<NodeId>(pools.size() + resources.size()); }
    NodeId poolCount() const { return static_cast<NodeId>(pools.size()); }
    bool isPool(NodeId id) const { return id < poolCount(); }
    auto resourceIds() const { return std::views::iota(poolCount(), size()); }

    Pool& pool(NodeId id) { return pools.at(id); }
    const Pool& pool(NodeId id) const { return pools.at(id); }
    Resource& resource(NodeId id) { return resources.at(id - poolCount()); }
    const Resource& resource(NodeId id) const { return resources.at(id - poolCount()); }
    const std::string& name(NodeId id) const { return isPool(id) ? pool(id).name : resource(id).name; }

    bool operator==(const NodeList&) const = default;
};

}  // namespace poolscope
