#include "poolscope/analysis/system/jam.h"

#include <algorithm>

namespace poolscope {

std::vector<NodeId> Jam::nodesThatAre(Plight plight) const {
    std::vector<NodeId> nodes;
    for (auto node = static_cast<NodeId>(plights.size()); node-- > 0;) {
        if (plights[node] == plight) nodes.push_back(node);
    }
    return nodes;
}

Jam jamIn(const Traffic& traffic, const Flows& flows) {
    const std::vector<Strain> strains = flows.lately(traffic);
    Jam jam{std::vector(strains.size(), Plight::None), knotIn(traffic)};

    // A line that comes and goes is no jam.
    const auto isJammed = [&](NodeId id) {
        const Node& node = traffic.nodes()[id];
        const bool lineStays =
            node.waiting.count() > 0 && traffic.now() - node.waitingSince >= std::chrono::seconds(1);
        return strains[id].isShort() && (strains[id].refused > 0 || lineStays);
    };
    for (NodeId node = 0; node < std::ssize(strains); ++node) {
        if (isJammed(node)) jam.plights[node] = Plight::Origin;
    }
    for (PoolId pool = 0; pool < traffic.pools(); ++pool) {
        const std::vector<NodeId> chain = chainFrom(pool, strains);
        const auto isBelow = [&](NodeId node) { return node != pool && isJammed(node); };
        // Behind a bulkhead only a few workers wait, and the jam stops there.
        const bool linesUp = traffic.nodes()[chain.back()].waiting.count() > traffic.sizeOf(chain.back());
        const bool spreads = isJammed(pool) || linesUp || strains[pool].busy >= 0.5 * traffic.sizeOf(pool);
        if (spreads && std::ranges::any_of(chain, isBelow)) jam.plights[pool] = Plight::HeldUp;
    }
    if (!jam.knot) return jam;
    for (const PoolId pool : jam.knot->caught) jam.plights[pool] = Plight::HeldUp;
    for (const NodeId node : jam.knot->cycle) jam.plights[node] = Plight::InKnot;
    return jam;
}

}  // namespace poolscope
