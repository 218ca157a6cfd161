#pragma once

#include <vector>

#include "poolscope/analysis/system/wait_graph.h"
#include "poolscope/analysis/thresholds.h"

namespace poolscope {

/// The nodes of a system at one moment. Two of them give what happened in between.
struct Reading {
    Instant at{};
    std::vector<Node> nodes;
};

/// How one node fared over some time. Where a figure is no count, it is a mean over that time.
struct NodeLoad {
    // These compare the number that wait with the number served, which is also waiting against service time.
    static constexpr double lineShare = 0.3;
    static constexpr double longLineShare = 2;
    static constexpr double shortestLine = 0.5;  // With a shorter mean line, there is mostly nobody in it.

    struct Part {
        double workers = 0;
        double waiting = 0;
        std::int64_t asked = 0;
        std::int64_t refused = 0;
    };

    double seconds = 0;
    double busy = 0;
    double waiting = 0;
    double lentInCalls = 0;
    std::int64_t asked = 0;
    std::int64_t refused = 0;
    std::int64_t lost = 0;
    int lineGrewBy = 0;
    std::vector<double> waitsOn;
    std::vector<Part> parts;  // There is one for each source.

    /// Tells whether tasks wait for it a good part of the time that they are served, or are turned away.
    bool isShort() const { return isNotable(refused, asked) || hasLine(); }
    bool hasLine() const { return waiting >= lineShare * busy && waiting >= shortestLine; }
    bool hasLongLine() const { return waiting >= longLineShare * busy; }
    bool isMostlyHeldInCalls() const { return busy > 0 && lentInCalls * 2 >= busy; }

    /// Tells whether it is short beyond what chance explains. Over a `brief` time, that includes a long line.
    bool suffers(bool brief) const;

    /// Returns the share of its workers' time that went on waiting for these nodes.
    double shareOn(NodeId first, NodeId end) const;
};

std::vector<NodeLoad> loadsSince(const Reading& earlier, const WaitGraph& graph);

/// Returns this pool, what its workers mostly wait for, what that one's wait for, and so on. The chain ends
/// at the last node that is short, if any is, and never has a node twice.
std::vector<NodeId> chainFrom(NodeId pool, const std::vector<NodeLoad>& loads);

}  // namespace poolscope
