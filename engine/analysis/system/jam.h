#pragma once

#include <optional>
#include <vector>

#include "poolscope/analysis/system/flows.h"
#include "poolscope/analysis/system/knot.h"

namespace poolscope {

enum class Plight : std::uint8_t {
    None,
    HeldUp,  // by a node further down
    Origin,  // it is short, and nothing below it is to blame
    InKnot,
};

/// Where a system is jammed at one moment, and how far that has spread.
struct Jam {
    std::vector<Plight> plights;  // of each node
    std::optional<Knot> knot;

    /// The nodes that have this plight, the furthest down the list first.
    std::vector<NodeId> nodesThatAre(Plight plight) const;
};

Jam jamIn(const Traffic& traffic, const Flows& flows);

}  // namespace poolscope
