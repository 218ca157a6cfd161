#include "poolscope/analysis/system/wait_graph.h"

#include <algorithm>
#include <utility>

#include "poolscope/events/event_facts.h"
#include "poolscope/events/visit.h"
#include "poolscope/scenario/platform.h"
#include "poolscope/scenario/system.h"

namespace poolscope {
namespace {

/// Does what `map[id]` does, but is quicker where the entry is nearly always there.
template <class Map>
typename Map::mapped_type& entryOf(Map& map, typename Map::key_type id) {
    const auto found = map.find(id);
    if (found == map.end()) [[unlikely]]
        return map[id];
    return found.value();
}

}  // namespace

/// What each kind of event does to the wait graph.
class WaitGraph::Fold {
public:
    Fold(WaitGraph& graph, const Event& event, const Catalogue& catalogue, EventContext& context)
        : m_graph(graph), m_event(event), m_catalogue(catalogue), m_context(context) {}

    void operator()(const auto& /*event*/) {}

    void operator()(const event::ChangeApplied& event) {
        const Change& change = m_catalogue.change(event.change);
        if (const NodeId id = resourceOf(m_graph.m_setup, change);
            id != noNode && change.resource && change.resource->size)
            m_graph.m_nodes[id].resizes.push_back(
                {m_graph.sizeOf(id), m_graph.m_nodes[id].shortageAt(m_event.at)});
        apply(m_graph.m_setup, change);
    }

    void operator()(const event::Observed& event) {
        m_graph.m_setup.observed = m_catalogue.observations(event.observations);
    }

    // These events are about threads.

    void operator()(const event::WorkerStarted& event) {
        TrackedThread& worker = thread(event.thread);
        worker.home = m_event.pool;
        ++pool().workers;
        if (!worker.frames.empty()) countBusy(task(worker.frames.front().task), 1);
    }

    void operator()(const event::WorkerWrittenOff& event) {
        TrackedThread& worker = thread(event.thread);
        countOn(worker, noNode);
        if (!worker.frames.empty()) countBusy(task(worker.frames.front().task), -1);
        worker.home = noNode;
        --pool().workers;
    }

    void operator()(const event::WorkerLeft& event) {
        // A worker that could not be replaced leaves and starts again, in the middle of its task.
        if (thread(event.thread).frames.empty()) m_graph.m_threads.erase(event.thread);
        if (!event.writtenOff) --pool().workers;
    }

    void operator()(const event::CallerLeft& event) { m_graph.m_threads.erase(event.thread); }

    // These events are about tasks.

    void operator()(const event::Arrived& event) { m_context.request = event.group; }

    void operator()(const event::Sent& event) {
        TrackedThread& sender = thread(event.thread);
        const bool called = isCall(event.origin) || event.origin == Origin::Earlier;
        const TaskId request = sender.frames.empty() ? event.task : sender.frames.back().request;
        m_graph.m_tasks.insert(
            {event.task, {request, event.group, 0, m_event.pool, called, event.origin == Origin::Earlier}});
        if (!called) m_context.request = sender.group = event.group;
        if (event.origin == Origin::Job) m_graph.m_queuedRuns.insert(event.task);
        if (!sender.frames.empty()) m_context.within = sender.frames.back().pool;
        ++pool().asked;
        pool().lastAsked = m_event.at;
        if (Share* share = shareOf(event.group)) {
            ++share->asked;
            share->waiting.add(1, m_event.at);
        }
    }

    void operator()(const event::Submitted& event) { bear(task(event.task)); }

    void operator()(const event::Decided& event) {
        if (event.step != Admission::AskPolicy || event.counts.state != PoolState::Running) return;
        ++pool().refused;
        if (Share* share = shareOf(task(event.task).group)) ++share->refused;
    }

    void operator()(const event::Enqueued& event) {
        if (!m_graph.m_queuedRuns.contains(event.task)) countWaiting(pool(), 1);
    }
    void operator()(const event::Dequeued& event) {
        if (m_graph.m_queuedRuns.empty() || m_graph.m_queuedRuns.erase(event.task) == 0)
            countWaiting(pool(), -1);
    }
    void operator()(const event::Purged& event) { countWaiting(pool(), -event.count); }

    void operator()(const event::Deferred& event) {
        task(event.task).deferred = true;
        bear(task(event.task));
    }

    void operator()(const event::Recalled& event) {
        if (event.cancelled) return;
        task(event.task).deferred = false;
        bear(task(event.task));
    }

    void operator()(const event::Started& event) {
        OpenTask& started = task(event.task);
        TrackedThread& runner = thread(event.thread);
        started.runner = event.thread;
        runner.frames.push_back({event.task, started.request, m_event.pool});
        bear(started);
        if (Share* share = shareOf(started.group)) share->waiting.add(-1, m_event.at);
        // Where every task gets a thread, those threads are what the pool's tasks hold.
        if (isOwnThread(event.runner) && hasThreadPerTask(m_graph.m_setup.nodes.pool(m_event.pool)))
            runner.home = m_event.pool;
        if (holdsPlace(event.runner, runner)) countBusy(started, 1);
        recount(runner);
    }

    void operator()(const event::Ended& event) {
        const auto found = m_graph.m_tasks.find(event.task);
        if (found == m_graph.m_tasks.end()) return;
        const OpenTask ended = found->second;
        m_graph.m_tasks.erase(found);
        bear(ended);
        m_context.degraded = ended.degraded && event.fate == Fate::Completed;
        if (event.runner == Runner::None) {
            if (Share* share = shareOf(ended.group)) share->waiting.add(-1, m_event.at);
            if (!event.timedOut) countLost(pool());
            return;
        }
        TrackedThread& runner = thread(event.thread);
        runner.frames.pop_back();
        if (runner.home != noNode && holdsPlace(event.runner, runner)) countBusy(ended, -1);
        recount(runner);
        if (isOwnThread(event.runner)) m_graph.m_threads.erase(event.thread);
    }

    // These events are about waits.

    void operator()(const event::HeldUp& event) {
        TrackedThread& waiter = thread(event.thread);
        if (waiter.calls == 0) m_context.request = waiter.group;
        if (event.hold != Hold::Awaiting) countWaiting(pool(), 1);
        waiter.awaited = event.hold == Hold::Awaiting ? event.task : noTask;
        wait(waiter, m_event.pool, event.until != endless);
    }

    void operator()(const event::Resumed& event) {
        TrackedThread& waiter = thread(event.thread);
        if (waiter.calls == 0) m_context.request = waiter.group;
        if (event.hold != Hold::Awaiting) countWaiting(pool(), -1);
        if (isTimeout(event) && !event.dropped) {
            countLost(pool());
            const auto awaited = m_graph.m_tasks.find(event.task);
            m_context.isUncounted = awaited != m_graph.m_tasks.end() && awaited->second.isEarlier;
        }
        wait(waiter, noNode);
    }

    void operator()(const event::Working& event) { inTask(event.thread); }
    void operator()(const event::Computing& event) { inTask(event.thread); }

    void operator()(const event::CallBegan& event) {
        TrackedThread& caller = inTask(event.thread);
        countLoansInCall(caller, 1);
        ++caller.calls;
    }

    void operator()(const event::CallEnded& event) {
        TrackedThread& caller = inTask(event.thread);
        --caller.calls;
        countLoansInCall(caller, -1);
        if (event.end != CallEnd::FellBack) return;
        const auto request = m_graph.m_tasks.find(caller.frames.back().request);
        if (request != m_graph.m_tasks.end()) request.value().degraded = true;
    }

    // These events are about resources.

    void operator()(const event::BorrowerWaits& event) {
        TrackedThread& borrower = inTask(event.thread);
        borrower.awaited = noTask;
        countWaiting(resource(), 1);
        wait(borrower, m_event.resource,
             m_graph.m_setup.nodes.resource(m_event.resource).settings.maxWait != endless);
    }

    void operator()(const event::BorrowFailed& event) {
        endBorrowing(inTask(event.thread));
        ++resource().refused;
        countLost(resource());
    }

    void operator()(const event::Lent& event) {
        TrackedThread& borrower = inTask(event.thread);
        endBorrowing(borrower);
        borrower.loans.push_back({m_event.resource, event.slot, borrower.calls});
        std::vector<ThreadId>& holders = m_graph.m_holders[m_event.resource];
        holders.resize(std::max<std::size_t>(holders.size(), event.slot + 1));
        holders[event.slot] = event.thread;
        resource().busy.add(1, m_event.at);
    }

    void operator()(const event::Returned& event) {
        if (m_graph.m_holders[m_event.resource][event.slot] != 0) {
            endLoan(event.slot);
        } else {  // In a real JVM, a leaked one may yet come back after its task has ended.
            --resource().leaked;
        }
    }

    void operator()(const event::Leaked& event) {
        endLoan(event.slot);
        ++resource().leaked;
    }

    void operator()(const event::Stalled& event) {
        if (resource().stalledUntil <= m_event.at) resource().stalledSince = m_event.at;
        resource().stalledUntil = event.until;
    }

private:
    Node& pool() { return m_graph.m_nodes[m_event.pool]; }
    Node& resource() { return m_graph.m_nodes[m_event.resource]; }
    TrackedThread& thread(ThreadId id) { return entryOf(m_graph.m_threads, id); }
    OpenTask& task(TaskId id) { return entryOf(m_graph.m_tasks, id); }

    Share* shareOf(GroupId group) {
        return group < std::ssize(pool().shares) ? &pool().shares[group] : nullptr;
    }

    void bear(const OpenTask& task) {
        if (!task.called) m_context.request = task.group;
    }

    TrackedThread& inTask(ThreadId id) {
        TrackedThread& runner = thread(id);
        m_context.within = runner.frames.back().pool;
        return runner;
    }

    static bool holdsPlace(Runner runner, const TrackedThread& thread) {
        return runner == Runner::Worker || (isOwnThread(runner) && thread.home != noNode);
    }

    void countBusy(const OpenTask& task, int change) {
        pool().busy.add(change, m_event.at);
        if (Share* share = shareOf(task.group)) share->workers.add(change, m_event.at);
    }

    void countWaiting(Node& node, int change) const {
        if (node.waiting.count() == 0) node.waitingSince = m_event.at;
        node.waiting.add(change, m_event.at);
    }

    void countLost(Node& node) const {
        ++node.lost;
        node.lastLost = m_event.at;
    }

    void wait(TrackedThread& waiter, NodeId node, bool hasDeadline = false) {
        waiter.waitsFor = node;
        waiter.hasDeadline = hasDeadline;
        recount(waiter);
    }

    /// A worker that has to run another pool's task itself is held up by that pool just the same.
    void recount(TrackedThread& worker) {
        const bool runsForAnother = !worker.frames.empty() && worker.frames.back().pool != worker.home;
        countOn(worker,
                worker.waitsFor == noNode && runsForAnother ? worker.frames.back().pool : worker.waitsFor);
    }

    void countOn(TrackedThread& worker, NodeId node) {
        if (worker.home == noNode || worker.countedOn == node) return;
        std::vector<Gauge>& waitsOn = m_graph.m_nodes[worker.home].waitsOn;
        if (worker.countedOn != noNode) waitsOn[worker.countedOn].add(-1, m_event.at);
        if (node != noNode) waitsOn[node].add(1, m_event.at);
        worker.countedOn = node;
    }

    void countLoansInCall(const TrackedThread& caller, int change) {
        for (const TrackedThread::Loan& loan : caller.loans) {
            if (loan.calls == caller.calls)
                m_graph.m_nodes[loan.resource].lentInCalls.add(change, m_event.at);
        }
    }

    void endBorrowing(TrackedThread& borrower) {
        ++resource().asked;
        if (borrower.waitsFor == noNode) return;
        countWaiting(resource(), -1);
        wait(borrower, noNode);
    }

    void endLoan(int slot) {
        TrackedThread& holder = inTask(std::exchange(m_graph.m_holders[m_event.resource][slot], 0));
        std::erase_if(holder.loans, [&](const TrackedThread::Loan& loan) {
            const bool isIt = loan.resource == m_event.resource && loan.slot == slot;
            if (isIt && loan.calls < holder.calls) resource().lentInCalls.add(-1, m_event.at);
            return isIt;
        });
        resource().busy.add(-1, m_event.at);
    }

    WaitGraph& m_graph;
    const Event& m_event;
    const Catalogue& m_catalogue;
    EventContext& m_context;
};

WaitGraph::WaitGraph(const Scenario& scenario)
    : m_setup(initialSetup(scenario)),
      m_pools(m_setup.nodes.poolCount()),
      m_nodes(withRoomForConnections(m_setup).size()),
      m_holders(m_nodes.size()) {
    for (NodeId pool = 0; pool < m_pools; ++pool) {
        m_nodes[pool].waitsOn.resize(m_nodes.size());
        m_nodes[pool].shares.resize(m_setup.sources.size());
    }
}

void WaitGraph::fold(const Event& event, const Catalogue& catalogue, EventContext& context) {
    m_now = event.at;
    visitInline([&](const auto& what) { Fold(*this, event, catalogue, context)(what); }, event.what);
}

int WaitGraph::sizeOf(NodeId node) const {
    return isPool(node) ? usableWorkers(m_setup.nodes.pool(node).settings)
                        : m_setup.nodes.resource(node).settings.size;
}

}  // namespace poolscope
