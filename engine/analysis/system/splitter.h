#pragma once

#include <map>
#include <set>
#include <vector>

#include "poolscope/analysis/system/wait_graph.h"

namespace poolscope {

/// In a pool's view, whoever holds a connection for a task of another pool.
inline constexpr ThreadId threadElsewhere = std::numeric_limits<ThreadId>::max();

/// Turns a system's stream into one for each pool, as if that were the only one: the workers of other pools
/// are its callers. So all that is made for one pool can show any.
class PerPoolSplitter {
public:
    explicit PerPoolSplitter(const WaitGraph& graph)
        : m_pools(graph.pools()), m_freeSeats(m_pools), m_seats(m_pools) {}

    /// Appends the event once for each pool that sees it, with that pool's id, and under `noPool` if the
    /// whole system's figures count it. The traffic has just taken it in.
    void split(const Event& event, const EventContext& context, const WaitGraph& graph,
               std::vector<Event>& seen);

private:
    class Splitter;

    struct Guest {
        event::CallerJoined as{};
        PoolId home = noPool;
        std::vector<PoolId> of;
    };

    PoolId m_pools;
    std::map<ThreadId, Guest> m_guests;
    std::vector<std::set<int>> m_freeSeats;  // among the workers of each pool, as the others number them
    std::vector<int> m_seats;
};

}  // namespace poolscope
