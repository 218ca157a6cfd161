#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "poolscope/analysis/system/node_load.h"
#include "poolscope/analysis/system/wait_cycle.h"
#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {

/// The part of a system's run that a rule judges.
struct SystemCase {
    const WaitGraph& graph;
    std::vector<NodeLoad> loads;  // of each node
    Scope scope = Scope::WholeRun;
    std::optional<WaitCycle> deadlock;  // that holds now, or that timeouts broke in this time

    bool suffers(NodeId node) const { return loads[node].suffers(scope != Scope::WholeRun); }

    /// Tasks go without these connections, or wait for them to their harm.
    bool runsShort(NodeId set) const;

    /// The load fits these connections, and they have lately stalled. More of them would only wait too.
    bool isOnlyStalled(NodeId set) const;

    /// The pools whose workers spend a good part of their time waiting for this node.
    std::vector<PoolId> heldUpBy(NodeId node) const;

    /// As "tomcat → orders → db".
    std::string namesOf(std::span<const NodeId> nodes) const;
};

struct SystemFinding {
    NodeId node = 0;
    Finding finding;
    std::vector<PoolId> explains;
};

using FoundInSystem = std::vector<SystemFinding>;

/// How many workers of this pool the sources would keep at their set rates, if no call had to queue.
double workersHeld(const Setup& setup, PoolId pool);

/// A share, as a whole number of per cent.
std::string percent(double share);

}  // namespace poolscope::rule
