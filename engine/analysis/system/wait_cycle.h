#pragma once

#include <optional>
#include <vector>

#include "poolscope/analysis/system/wait_graph.h"

namespace poolscope {

/// Threads that wait for each other in a ring, so that none can move.
struct WaitCycle {
    std::vector<NodeId> cycle;   // each waits for the next, or is held by it, and the last for the first
    std::vector<PoolId> caught;  // every pool that has a worker in it, or waiting behind it
    int threads = 0;
    bool hasDeadline = false;  // so a timeout will break it
};

std::optional<WaitCycle> waitCycleIn(const WaitGraph& graph);

}  // namespace poolscope
