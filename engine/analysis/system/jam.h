#pragma once

#include <optional>
#include <vector>

#include "poolscope/analysis/system/flows.h"
#include "poolscope/analysis/system/wait_cycle.h"

namespace poolscope {

enum class JamRole : std::uint8_t {
    None,
    HeldUp,  // by a node further down
    Origin,  // it is short, and nothing below it is to blame
    InCycle,
};

/// Where a system is jammed at one moment, and how far that has spread.
struct Jam {
    std::vector<JamRole> roles;  // of each node
    std::optional<WaitCycle> deadlock;

    /// The nodes that have this plight, the furthest down the list first.
    std::vector<NodeId> nodesThatAre(JamRole role) const;
};

Jam jamIn(const WaitGraph& graph, const Flows& flows);

}  // namespace poolscope
