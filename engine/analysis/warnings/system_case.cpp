#include "poolscope/analysis/warnings/system_case.h"

#include <algorithm>
#include <cmath>

#include "poolscope/scenario/visits.h"

namespace poolscope::rule {

bool SystemCase::runsShort(NodeId set) const {
    const NodeLoad& load = loads[set];
    if (load.refused > 0) return true;
    const auto suffersFromIt = [this](PoolId pool) { return suffers(pool); };
    return load.hasLine() && (scope != Scope::Stretch || load.waiting >= 2 * load.busy ||
                              std::ranges::any_of(heldUpBy(set), suffersFromIt));
}

bool SystemCase::isOnlyStalled(NodeId set) const {
    constexpr std::chrono::seconds aftermath(10);
    const Instant until = graph.nodes()[set].stalledUntil;
    return until > std::max(graph.now() - fromSeconds(loads[set].seconds) - aftermath, Instant{}) &&
           connectionsNeeded(graph.setup(), graph.setOf(set)) < 0.7 * graph.sizeOf(set);
}

std::vector<PoolId> SystemCase::heldUpBy(NodeId node) const {
    std::vector<PoolId> pools;
    for (PoolId pool = 0; pool < graph.pools(); ++pool) {
        if (loads[pool].shareOn(node, node + 1) >= 0.2) pools.push_back(pool);
    }
    return pools;
}

std::string SystemCase::namesOf(std::span<const NodeId> nodes) const {
    std::string names;
    for (const NodeId node : nodes) names += (names.empty() ? "" : " → ") + printable(graph.nameOf(node));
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
