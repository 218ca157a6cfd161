#include "poolscope/analysis/system/splitter.h"

#include <algorithm>

#include "poolscope/events/event_facts.h"

namespace poolscope {

class PerPoolSplitter::Splitter {
public:
    Splitter(PerPoolSplitter& splitter, const Event& event, const EventContext& context,
             const WaitGraph& graph, std::vector<Event>& seen)
        : m_splitter(splitter), m_event(event), m_context(context), m_graph(graph), m_seen(seen) {}

    template <class Kind>
    void operator()(const Kind& what) {
        using namespace event;
        if constexpr (isOneOf<Kind, ChangeApplied, GroupFormed>) {
            showAll(what);
            show(noPool, what);
        } else if constexpr (isOneOf<Kind, CoresShared, Returned, Leaked, Stalled>) {
            showAll(what);
        } else if constexpr (isOneOf<Kind, Working, Computing, CallBegan, CallEnded, BorrowerWaits,
                                     BorrowFailed>) {
            show(m_context.within, what);
        } else {
            before(what);
            show(m_event.pool, what);
            const bool isSummed =
                isOneOf<Kind, Enqueued, Dequeued, Purged, WorkerStarted, WorkerWrittenOff, WorkerLeft>;
            if (m_context.request >= 0 || isSummed || (isOneOf<Kind, StateChanged> && m_event.pool == 0))
                show(noPool, what);
            after(what);
        }
    }

    void operator()(const event::Lent& event) {
        for (PoolId pool = 0; pool < m_splitter.m_pools; ++pool)
            show(pool, pool == m_context.within ? event : event::Lent{event.slot, threadElsewhere});
    }

    void operator()(const event::CallerJoined& event) {
        m_splitter.m_guests[event.thread].as = event;
        const std::vector<Load>& sources = m_graph.setup().sources;
        if (event.group < std::ssize(sources)) introduce(event.thread, sources[event.group].pool);
    }

    void operator()(const event::Thinking& event) {
        for (const PoolId pool : m_splitter.m_guests[event.thread].of) show(pool, event);
    }

    void operator()(const event::CallerLeft& event) { dismiss(event.thread); }

private:
    void before(const auto& /*event*/) {}
    void before(const event::Sent& event) {
        if (event.thread != 0) introduce(event.thread, m_event.pool);
    }
    void before(const event::WorkerStarted& event) { seat(event.thread); }

    void before(const event::Started& event) {
        if (event.runner == Runner::Extra) seat(event.thread);
    }

    void after(const auto& /*event*/) {}
    void after(const event::WorkerLeft& event) { dismiss(event.thread); }

    void after(const event::Ended& event) {
        if (m_context.degraded) show(noPool, event::Degraded{event.timedOut});
        if (event.runner == Runner::Extra) dismiss(event.thread);
    }

    void show(PoolId pool, const auto& what) { m_seen.push_back({m_event.at, what, pool, m_event.set}); }

    void showAll(const auto& what) {
        for (PoolId pool = 0; pool < m_splitter.m_pools; ++pool) show(pool, what);
    }

    void seat(ThreadId thread) {
        std::set<int>& free = m_splitter.m_freeSeats[m_event.pool];
        const int number =
            free.empty() ? m_splitter.m_seats[m_event.pool]++ : free.extract(free.begin()).value();
        const auto group = static_cast<GroupId>(m_graph.setup().sources.size() + m_event.pool);
        m_splitter.m_guests[thread] = {{thread, group, number}, m_event.pool};
    }

    void introduce(ThreadId thread, PoolId pool) {
        Guest& guest = m_splitter.m_guests[thread];
        if (guest.home == pool || std::ranges::count(guest.of, pool) > 0) return;
        guest.of.push_back(pool);
        show(pool, guest.as);
    }

    void dismiss(ThreadId thread) {
        const auto guest = m_splitter.m_guests.extract(thread);
        if (!guest) return;
        for (const PoolId pool : guest.mapped().of) show(pool, event::CallerLeft{thread});
        if (guest.mapped().home != noPool)
            m_splitter.m_freeSeats[guest.mapped().home].insert(guest.mapped().as.number);
    }

    PerPoolSplitter& m_splitter;
    const Event& m_event;
    const EventContext& m_context;
    const WaitGraph& m_graph;
    std::vector<Event>& m_seen;
};

void PerPoolSplitter::split(const Event& event, const EventContext& context, const WaitGraph& graph,
                            std::vector<Event>& seen) {
    std::visit(Splitter(*this, event, context, graph, seen), event.what);
}

}  // namespace poolscope
