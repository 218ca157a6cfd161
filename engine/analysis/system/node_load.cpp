#include "poolscope/analysis/system/node_load.h"

#include <algorithm>
#include <numeric>

namespace poolscope {

bool NodeLoad::suffers(bool brief) const {
    if (isNotable(refused, asked)) return true;
    return hasLine() &&
           (isNotable(lost, asked) || isBeyondChance(lineGrewBy, asked) || (!brief && hasLongLine()));
}

double NodeLoad::shareOn(NodeId first, NodeId end) const {
    if (busy <= 0 || waitsOn.empty()) return 0;
    return std::min(std::accumulate(waitsOn.begin() + first, waitsOn.begin() + end, 0.0) / busy, 1.0);
}

std::vector<NodeLoad> loadsSince(const Reading& earlier, const WaitGraph& graph) {
    const double seconds = std::max(toSeconds(graph.now() - earlier.at), 1e-9);
    const auto mean = [&](const Gauge& now, const Gauge& then) {
        return std::max(now.sumAt(graph.now()) - then.sumAt(earlier.at), 0.0) / seconds;
    };
    const auto partOf = [&](const Share& now, const Share& then) {
        return NodeLoad::Part{mean(now.workers, then.workers), mean(now.waiting, then.waiting),
                              now.asked - then.asked, now.refused - then.refused};
    };
    std::vector<NodeLoad> loads;
    for (std::size_t index = 0; index < graph.nodes().size(); ++index) {
        const Node& now = graph.nodes()[index];
        const Node& then = earlier.nodes[index];
        NodeLoad load{.seconds = seconds,
                      .busy = mean(now.busy, then.busy),
                      .waiting = mean(now.waiting, then.waiting),
                      .lentInCalls = mean(now.lentInCalls, then.lentInCalls),
                      .asked = now.asked - then.asked,
                      .refused = now.refused - then.refused,
                      .lost = now.lost - then.lost,
                      .lineGrewBy = now.waiting.count() - then.waiting.count()};
        std::ranges::transform(now.waitsOn, then.waitsOn, std::back_inserter(load.waitsOn), mean);
        std::ranges::transform(now.shares, then.shares, std::back_inserter(load.parts), partOf);
        loads.push_back(std::move(load));
    }
    return loads;
}

std::vector<NodeId> chainFrom(NodeId pool, const std::vector<NodeLoad>& loads) {
    const auto all = static_cast<NodeId>(loads.size());
    std::vector<NodeId> chain{pool};
    for (double share = 0; (share = loads[chain.back()].shareOn(0, all)) >= heldUpShare;) {
        std::vector<double> waitsOn = loads[chain.back()].waitsOn;
        for (const NodeId node : chain) waitsOn[node] = 0;
        const auto most = std::ranges::max_element(waitsOn);
        if (*most < heldUpShare / 2 * loads[chain.back()].busy) break;
        const auto next = static_cast<NodeId>(most - waitsOn.begin());
        // Of 16 workers on 8 connections only half wait, and yet it is the connections that bind.
        constexpr double mostlyWaiting = 0.5;
        if (share < mostlyWaiting && (!loads[next].isShort() || !loads[next].waitsOn.empty())) break;
        chain.push_back(next);
    }
    for (std::size_t length = chain.size(); length > 1; --length) {
        if (!loads[chain[length - 1]].isShort()) continue;
        chain.resize(length);
        break;
    }
    return chain;
}

}  // namespace poolscope
