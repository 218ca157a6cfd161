#pragma once

#include <optional>
#include <vector>

#include "poolscope/analysis/system/wait_graph.h"

namespace poolscope {

/// Threads that wait for each other in a ring, so that none can move.
struct WaitCycle {
    std::vector<NodeId> nodes;   // each waits for the next, or is held by it, and the last for the first
    std::vector<NodeId> caught;  // every pool that has a worker in it, or waiting behind it
    int threads = 0;
    int holders = 0;           // These threads hold a resource.
    bool hasTasks = false;     // Some thread in the ring waits for a task, and not for a resource.
    bool hasCalls = false;     // Such a task is called, and is no child.
    bool hasDeadline = false;  // so a timeout will break it
};

/// While the load goes on, a pool that is below its max may yet grow out of a ring.
std::optional<WaitCycle> waitCycleIn(const WaitGraph& graph, bool loadGoesOn = true);

}  // namespace poolscope
