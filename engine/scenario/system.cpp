#include "poolscope/scenario/system.h"

#include <algorithm>
#include <map>

#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/text/number_text.h"
#include "poolscope/text/phrase.h"

namespace poolscope {
namespace {

std::optional<NodeId> firstResource(const Setup& setup, std::string_view name, const auto& isOfKind) {
    for (const NodeId id : setup.nodes.resourceIds()) {
        const ResourceSetup& resource = setup.nodes.resource(id);
        if (isOfKind(resource.row()) && (name.empty() || name == resource.name)) return id;
    }
    return std::nullopt;
}

}  // namespace

bool opensOnMap(const Scenario& scenario) {
    const std::shared_ptr<const Observations> observed = observationsOf(scenario);
    return needsMap(scenario.nodes) || (observed && observed->hasWaitsToDraw());
}

bool isSystem(const Scenario& scenario) {
    const auto calls = [](const auto& entry) { return !entry.calls.empty(); };
    const auto isOffStage = [](const ResourceKeys& each) { return each.kind != ResourceKind::Connections; };
    return opensOnMap(scenario) || std::ranges::any_of(scenario.sources, &SourceEntry::isBackground) ||
           std::ranges::any_of(scenario.nodes.resources, isOffStage) ||
           std::ranges::any_of(scenario.sources, calls) || std::ranges::any_of(scenario.tasks, calls) ||
           std::ranges::any_of(scenario.jobs, calls);
}

std::string nameOf(const PoolKeys& pool) {
    return pool.name.empty() ? "pool" : pool.name;
}

std::string nameOf(const ResourceKeys& resource) {
    return resource.name.empty() ? std::string(nameOf(resource.kind)) : resource.name;
}

std::string nameOf(const CallEntry& call) {
    if (!call.name.empty()) return call.name;
    return call.pool.empty() ? "step" : call.pool;
}

bool readsAsValue(std::string_view word) {
    const std::string folded = foldedName(word);
    return folded.empty() || folded == "true" || folded == "false" || parseNumber(word).has_value();
}

std::optional<NodeId> findPool(const Setup& setup, std::string_view name) {
    for (NodeId id = 0; id < setup.nodes.poolCount(); ++id) {
        if (name.empty() || name == setup.nodes.name(id)) return id;
    }
    return std::nullopt;
}

std::optional<NodeId> findResource(const Setup& setup, ResourceKind kind, std::string_view name) {
    return firstResource(setup, name, [kind](const ResourceRow& row) { return row.kind == kind; });
}

std::optional<NodeId> findResource(const Setup& setup, UseKey key, std::string_view name) {
    return firstResource(setup, name, [key](const ResourceRow& row) { return row.useKey == key; });
}

NodeId poolOf(const Setup& setup, const Change& change) {
    return findPool(setup, change.pool.name).value_or(0);
}

NodeId resourceOf(const Setup& setup, const Change& change) {
    const ResourceKeys keys = change.resource.value_or(ResourceKeys{});
    return findResource(setup, keys.kind, keys.name).value_or(noNode);
}

Setup::Nodes withRoomForConnections(const Setup& setup) {
    Setup::Nodes nodes = setup.nodes;
    if (!findResource(setup, ResourceKind::Connections)) nodes.resources.emplace_back();
    return nodes;
}

std::string keyOf(const Setup& setup, NodeId node, std::string_view key) {
    const std::string& name = setup.nodes.name(node);
    // A key may be pasted into a shell, and no quoting keeps a Windows shell from expanding these.
    const bool fits =
        name.find_first_of(".=%$`!\"") == std::string::npos && name == boost::trim_copy(printable(name));
    if (setup.nodes.isPool(node)) return fmt::format("pool.{}.{}", fits ? name : std::to_string(node), key);
    const ResourceKind kind = setup.nodes.resource(node).kind;
    const NodeId index = node - findResource(setup, kind).value_or(node);
    return fmt::format("{}.{}.{}", nameOf(kind), fits ? name : std::to_string(index), key);
}

const std::string& settingName(ResourceKind kind, std::string_view key) {
    static const auto names = [] {
        std::map<std::pair<ResourceKind, std::string_view>, std::string> all;
        for (const ResourceRow& row : resourceTable) {
            for (const std::string_view each : keyNamesOf(ResourceKeys{.kind = row.kind}))
                all[{row.kind, each}] = row.kind == ResourceKind::Connections
                                            ? std::string(each)
                                            : fmt::format("{}.{}", row.table, each);
        }
        return all;
    }();
    return names.at({kind, key});
}

bool hasCall(const Calls& calls, std::string_view name) {
    return std::ranges::any_of(
        calls, [name](const Call& call) { return call.name == name || hasCall(call.calls, name); });
}

}  // namespace poolscope
