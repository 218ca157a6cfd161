#include "poolscope/analysis/system/strain.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace poolscope {

bool Strain::suffers(bool brief) const {
    if (refused * 100 > asked) return true;
    const bool grows = lineGrewBy > 3 * std::sqrt(static_cast<double>(asked));
    return hasLine() && (lost * 100 > asked || grows || (!brief && waiting >= 2 * busy));
}

double Strain::shareOn(NodeId first, NodeId end) const {
    if (busy <= 0 || waitsOn.empty()) return 0;
    return std::min(std::accumulate(waitsOn.begin() + first, waitsOn.begin() + end, 0.0) / busy, 1.0);
}

std::vector<Strain> strainsSince(const Reading& earlier, const Traffic& traffic) {
    const double seconds = std::max(toSeconds(traffic.now() - earlier.at), 1e-9);
    const auto mean = [&](const Gauge& now, const Gauge& then) {
        return std::max(now.sumAt(traffic.now()) - then.sumAt(earlier.at), 0.0) / seconds;
    };
    std::vector<Strain> strains;
    for (std::size_t index = 0; index < traffic.nodes().size(); ++index) {
        const Node& now = traffic.nodes()[index];
        const Node& then = earlier.nodes[index];
        Strain& strain =
            strains.emplace_back(Strain{.seconds = seconds,
                                        .busy = mean(now.busy, then.busy),
                                        .waiting = mean(now.waiting, then.waiting),
                                        .lentInCalls = mean(now.lentInCalls, then.lentInCalls),
                                        .asked = now.asked - then.asked,
                                        .refused = now.refused - then.refused,
                                        .lost = now.lost - then.lost,
                                        .lineGrewBy = now.waiting.count() - then.waiting.count()});
        std::ranges::transform(now.waitsOn, then.waitsOn, std::back_inserter(strain.waitsOn), mean);
        std::ranges::transform(
            now.shares, then.shares, std::back_inserter(strain.parts),
            [&](const Share& later, const Share& before) {
                return Strain::Part{mean(later.workers, before.workers), mean(later.waiting, before.waiting),
                                    later.asked - before.asked, later.refused - before.refused};
            });
    }
    return strains;
}

std::vector<NodeId> chainFrom(PoolId pool, const std::vector<Strain>& strains) {
    const auto all = static_cast<NodeId>(strains.size());
    std::vector<NodeId> chain{pool};
    for (double share = 0; (share = strains[chain.back()].shareOn(0, all)) >= 0.2;) {
        std::vector<double> waitsOn = strains[chain.back()].waitsOn;
        for (const NodeId node : chain) waitsOn[node] = 0;
        const auto most = std::ranges::max_element(waitsOn);
        if (*most < 0.1 * strains[chain.back()].busy) break;
        const auto next = static_cast<NodeId>(most - waitsOn.begin());
        // Of 16 workers on 8 connections only half wait, and yet it is the connections that bind.
        if (share < 0.5 && (!strains[next].isShort() || !strains[next].waitsOn.empty())) break;
        chain.push_back(next);
    }
    for (std::size_t length = chain.size(); length > 1; --length) {
        if (!strains[chain[length - 1]].isShort()) continue;
        chain.resize(length);
        break;
    }
    return chain;
}

}  // namespace poolscope
