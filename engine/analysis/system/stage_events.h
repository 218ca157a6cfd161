#pragma once

#include <limits>
#include <map>
#include <set>
#include <vector>

#include "poolscope/analysis/system/wait_graph.h"

namespace poolscope {

/// On a pool's stage, this stands for whoever holds a connection for a task of another pool.
inline constexpr ThreadId threadElsewhere = std::numeric_limits<ThreadId>::max();

/// Adds to each pool's part of a stream what its stage needs besides: the workers of other pools appear there
/// as callers, and the connections that they hold as lent.
class StageEvents {
public:
    explicit StageEvents(NodeId pools) : m_freeSeats(pools), m_seats(pools) {}

    /// Returns the event once for each viewer, whose id is then its `pool`. The graph has just taken it in.
    std::span<const Event> split(const Event& event, const EventContext& context, const WaitGraph& graph);
    std::span<const Event> latest() const { return m_seen; }

private:
    struct Caller {
        event::CallerJoined as{};
        NodeId home = noNode;  // This is its pool, if it is a worker.
        std::vector<NodeId> shownAt;
    };

    void before(const Event& event, const WaitGraph& graph);
    void after(const Event& event, const EventContext& context);
    void show(NodeId viewer, const Event& event, const auto& what);
    void seat(ThreadId thread, NodeId pool, const WaitGraph& graph);
    void introduce(ThreadId thread, NodeId pool, const Event& event);
    void dismiss(ThreadId thread, const Event& event);

    std::vector<Event> m_seen;
    std::map<ThreadId, Caller> m_callers;
    std::vector<std::set<int>> m_freeSeats;  // The other stages number each pool's workers by these seats.
    std::vector<int> m_seats;
};

}  // namespace poolscope
