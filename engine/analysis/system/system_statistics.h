#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "poolscope/analysis/source_figures.h"
#include "poolscope/analysis/statistics.h"
#include "poolscope/analysis/system/node_load.h"
#include "poolscope/analysis/system/wait_cycle.h"

namespace poolscope {

/// Folds a system's run into the statistics of each pool, and into figures from end to end.
class SystemStatistics {
public:
    explicit SystemStatistics(const Scenario& scenario, Span sampleEvery = endless);

    void add(std::span<const Event> events, const Catalogue& catalogue);
    void finish(Instant ended);

    const WaitGraph& graph() const { return m_graph; }
    std::deque<Statistics>& pools() { return m_pools; }
    const std::deque<Statistics>& pools() const { return m_pools; }

    /// Of the tasks that no call submitted.
    const SourceFigures& requests() const { return m_sourceIsAll ? m_sources.front() : m_requests; }
    const std::vector<SourceFigures>& sources() const { return m_sources; }

    /// The latest that was seen, and when.
    struct Sighting {
        WaitCycle deadlock;
        Instant at{};
    };
    const std::optional<Sighting>& lastKnot() const { return m_lastKnot; }

private:
    /// How long a pool's workers had waited for the others, by when it had taken so many tasks.
    struct CallTime {
        double seconds = 0;
        std::int64_t tasks = 0;
    };

    void count(const Event& event, const EventContext& context);
    void route(const Event& event);
    void look();

    WaitGraph m_graph;
    std::deque<Statistics> m_pools;
    std::vector<std::vector<Event>> m_routed;
    std::vector<std::int64_t> m_tasksLeft;  // of each source
    std::vector<SourceFigures> m_sources;
    SourceFigures m_requests;
    bool m_sourceIsAll;
    std::vector<CallTime> m_callTimes;
    std::optional<Sighting> m_lastKnot;
    Instant m_lookedAt{};
    std::size_t m_eventsSinceLook = 0;
};

}  // namespace poolscope
