#include "poolscope/analysis/warnings/system_case.h"

#include <algorithm>
#include <cmath>

namespace poolscope::rule {

bool SystemCase::runsShort(NodeId set) const {
    const Strain& strain = strains[set];
    if (strain.refused > 0) return true;
    const auto suffersFromIt = [this](PoolId pool) { return suffers(pool); };
    return strain.hasLine() && (scope != Scope::Stretch || strain.waiting >= 2 * strain.busy ||
                                std::ranges::any_of(heldUpBy(set), suffersFromIt));
}

std::vector<PoolId> SystemCase::heldUpBy(NodeId node) const {
    std::vector<PoolId> pools;
    for (PoolId pool = 0; pool < traffic.pools(); ++pool) {
        if (strains[pool].shareOn(node, node + 1) >= 0.2) pools.push_back(pool);
    }
    return pools;
}

std::string SystemCase::namesOf(std::span<const NodeId> nodes) const {
    std::string names;
    for (const NodeId node : nodes) names += (names.empty() ? "" : " → ") + printable(traffic.nameOf(node));
    return names;
}

std::string percent(double share) {
    return text(std::round(std::min(share, 1.0) * 100));
}

}  // namespace poolscope::rule
