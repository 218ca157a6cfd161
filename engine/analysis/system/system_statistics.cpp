#include "poolscope/analysis/system/system_statistics.h"

#include "poolscope/events/event_facts.h"

namespace poolscope {
namespace {

/// What lies between the pools is judged for the whole system, and not by any one of them.
template <class... Kinds>
constexpr auto concernsOnePool(const std::variant<Kinds...>* /*kinds*/) {
    using namespace event;
    return std::array{
        !(isOfConnections<Kinds> || isOneOf<Kinds, Working, Computing, CoresShared, CallBegan, CallEnded,
                                            Thinking, CallerJoined, CallerLeft, GroupFormed>)...};
}

}  // namespace

SystemStatistics::SystemStatistics(const Scenario& scenario, Span sampleEvery)
    : m_graph(scenario),
      m_routed(m_graph.pools()),
      m_sourceIsAll(scenario.sources.size() == 1 && scenario.tasks.empty()),
      m_callTimes(m_graph.pools()) {
    for (PoolId pool = 0; pool < m_graph.pools(); ++pool) m_pools.emplace_back(scenario, sampleEvery, pool);
    for (const Load& source : m_graph.setup().sources) m_sources.push_back({source.name});
    for (const SourceEntry& source : scenario.sources) m_tasksLeft.push_back(source.count.value_or(-1));
}

void SystemStatistics::add(std::span<const Event> events, const Catalogue& catalogue) {
    for (const Event& event : events) {
        const EventContext context = m_graph.add(event, catalogue);
        if (context.request >= 0) count(event, context);
        route(event);
    }
    for (std::size_t pool = 0; pool < m_routed.size(); ++pool) {
        if (!m_routed[pool].empty()) m_pools[pool].add(m_routed[pool], catalogue);
        m_routed[pool].clear();
    }
    // A look goes through every thread, so it has to be rare where there are many.
    m_eventsSinceLook += events.size();
    if (m_graph.now() - m_lookedAt >= betweenLooks && m_eventsSinceLook >= 20 * m_graph.threads().size())
        look();
}

void SystemStatistics::finish(Instant ended) {
    m_graph.advanceTo(ended);
    for (Statistics& pool : m_pools) pool.finish(ended);
}

void SystemStatistics::count(const Event& event, const EventContext& context) {
    const auto addTo = [&](SourceFigures& figures) {
        figures.add(event);
        if (context.degraded) figures.tally.add(event::Degraded{std::get<event::Ended>(event.what).timedOut});
    };
    if (context.request < std::ssize(m_sources)) addTo(m_sources[context.request]);
    if (!m_sourceIsAll) addTo(m_requests);
}

void SystemStatistics::route(const Event& event) {
    static constexpr auto forOnePool = concernsOnePool(static_cast<const decltype(Event::what)*>(nullptr));
    if (std::holds_alternative<event::ChangeApplied>(event.what)) {
        for (std::vector<Event>& routed : m_routed) routed.push_back(event);
        return;
    }
    if (forOnePool[event.what.index()]) m_routed[event.pool].push_back(event);

    const auto* arrived = std::get_if<event::Arrived>(&event.what);
    if (arrived == nullptr || arrived->group >= std::ssize(m_tasksLeft) || --m_tasksLeft[arrived->group] != 0)
        return;
    for (std::vector<Event>& routed : m_routed)
        routed.push_back({event.at, event::SourceRanOut{arrived->group}});
}

void SystemStatistics::look() {
    constexpr std::int64_t leastForMean = 200;
    m_lookedAt = m_graph.now();
    m_eventsSinceLook = 0;
    if (std::optional<WaitCycle> deadlock = waitCycleIn(m_graph))
        m_lastKnot = {std::move(*deadlock), m_lookedAt};

    for (PoolId pool = 0; pool < m_graph.pools(); ++pool) {
        const Node& node = m_graph.nodes()[pool];
        CallTime now{0, node.asked - node.refused};
        if (now.tasks - m_callTimes[pool].tasks < leastForMean) continue;
        for (PoolId other = 0; other < m_graph.pools(); ++other)
            now.seconds += other != pool ? node.waitsOn[other].sumAt(m_lookedAt) : 0;
        const CallTime before = std::exchange(m_callTimes[pool], now);
        m_pools[pool].examiner().allowForCalls(fromSeconds(std::max(now.seconds - before.seconds, 0.0) /
                                                           static_cast<double>(now.tasks - before.tasks)));
    }
}

}  // namespace poolscope
