#include "poolscope/analysis/warnings/system_case.h"

#include <algorithm>
#include <cmath>

#include "poolscope/scenario/visits.h"

namespace poolscope::rule {

bool SystemCase::runsShort(NodeId set) const {
    const Strain& strain = strains[set];
    if (strain.refused > 0) return true;
    const auto suffersFromIt = [this](PoolId pool) { return suffers(pool); };
    return strain.hasLine() && (scope != Scope::Stretch || strain.waiting >= 2 * strain.busy ||
                                std::ranges::any_of(heldUpBy(set), suffersFromIt));
}

bool SystemCase::isOnlyStalled(NodeId set) const {
    constexpr std::chrono::seconds aftermath(10);
    const Instant until = traffic.nodes()[set].stalledUntil;
    return until > std::max(traffic.now() - fromSeconds(strains[set].seconds) - aftermath, Instant{}) &&
           connectionsNeeded(traffic.setup(), traffic.setOf(set)) < 0.7 * traffic.sizeOf(set);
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

double workersHeld(const Setup& setup, PoolId pool) {
    double held = 0;
    for (const Load& visit : visitsOf(setup)) {
        if (visit.pool != pool || visit.route.isStep || visit.pace == Pace::Think) continue;
        const Span each =
            after(after(visit.traits.work.mean(), visit.traits.cpu.mean()), timeIn(visit.calls));
        held += visit.rate * visit.route.times * toSeconds(each);
    }
    return held;
}

std::string percent(double share) {
    return text(std::round(std::min(share, 1.0) * 100));
}

}  // namespace poolscope::rule
