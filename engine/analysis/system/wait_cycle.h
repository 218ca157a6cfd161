#pragma once

#include <optional>
#include <vector>

#include "poolscope/analysis/system/wait_graph.h"

namespace poolscope {

/// Threads that wait for each other in a cycle, so that none can move.
struct WaitCycle {
    std::vector<NodeId> nodes;   // Each waits for the next, or is held by it, and the last for the first.
    std::vector<NodeId> caught;  // These pools have a worker in the cycle, or waiting behind it.
    int threads = 0;
    int holders = 0;           // These threads hold a resource.
    bool hasTasks = false;     // Some thread in the cycle waits for a task, and not for a resource.
    bool hasCalls = false;     // Such a task is called, and is no child.
    bool hasDeadline = false;  // One of the waits has a deadline, so a timeout will break the cycle.
};

/// Finds a wait cycle. While the load goes on, a pool that is below its max may yet grow out of one.
std::optional<WaitCycle> waitCycleIn(const WaitGraph& graph, bool loadGoesOn = true);

}  // namespace poolscope
