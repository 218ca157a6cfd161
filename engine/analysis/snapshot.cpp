#include "poolscope/analysis/snapshot.h"

#include <utility>

#include "poolscope/analysis/steps.h"
#include "poolscope/analysis/system/stage_events.h"
#include "poolscope/events/event_facts.h"
#include "poolscope/scenario/visits.h"

namespace poolscope {

Span Activity::leftAt(Instant now) const {
    if (now <= resumes) return left;
    return left - std::min(left, fromNanoseconds(static_cast<double>((now - resumes).count()) * pace));
}

double Activity::progress(Instant now) const {
    return length > Span{} ? 1 - toSeconds(leftAt(now)) / toSeconds(length) : 0;
}

/// What each kind of event does to a snapshot.
class Snapshot::Fold {
public:
    Fold(Snapshot& snapshot, const Catalogue& catalogue, NodeId resource)
        : m_snapshot(snapshot),
          m_catalogue(catalogue),
          m_now(snapshot.now),
          m_resource(resource),
          m_ownSet(resource == snapshot.resourceId) {}

    void operator()(const auto& /*event*/) {}

    // These events are about callers.

    void operator()(const event::GroupFormed& event) {
        m_snapshot.groups.resize(std::max<std::size_t>(m_snapshot.groups.size(), event.group + 1));
        m_snapshot.groups[event.group].name = m_catalogue.name(event.name);
    }
    void operator()(const event::CallerJoined& event) {
        m_snapshot.threads[event.thread] = {
            .id = event.thread, .kind = Runner::Caller, .number = event.number, .group = event.group};
    }
    void operator()(const event::CallerLeft& event) { m_snapshot.threads.erase(event.thread); }
    void operator()(const event::Arrived& event) {
        ++m_snapshot.groups[event.group].arrived;
        ++m_snapshot.groups[event.group].backlog;
    }
    void operator()(const event::Sent& event) {
        if (leavesBacklog(event.origin)) --m_snapshot.groups[event.group].backlog;
        m_snapshot.m_lastOffered = {event.task, event.thread};
        if (event.origin == Origin::Child) ++activityOf(event.thread).children;
        if (event.thread != 0) thread(event.thread).pauseUntil = endless;
    }
    void operator()(const event::Thinking& event) { pause(event.thread, event.until); }
    void operator()(const event::HeldUp& event) {
        thread(event.thread).waiting = Waiting{event.task, event.hold, m_now, event.until, event.dropped};
        if (event.hold == Hold::Awaiting) m_snapshot.m_awaiters[event.task] = event.thread;
    }
    void operator()(const event::Resumed& event) {
        ThreadState& waiter = thread(event.thread);
        waiter.waiting.reset();
        m_snapshot.m_lastOffered = {event.task, event.thread};
        if (event.hold != Hold::Awaiting) return;
        m_snapshot.m_awaiters.erase(event.task);
        if (event.end != WaitEnd::TimedOut) return;
        waiter.timedOutAt = m_now;
        noteThrown(Thrown::Kind::Timeout, event.task, event.thread);
        if (!event.dropped) m_snapshot.unwanted.insert(event.task);
    }

    // These events are about queues.

    void operator()(const event::Enqueued& event) {
        if (event.owner != 0) {
            m_snapshot.ownQueues[event.owner].push_back({event.task, m_now});
            return;
        }
        const std::optional<int> job = m_snapshot.jobs.jobOf(event.task);
        const Instant since = job ? m_snapshot.jobs.records()[*job].latest.back().due : m_now;
        m_snapshot.queue.push({event.task, since}, event.priority);
        m_snapshot.parked.erase(event.task);
    }
    void operator()(const event::Dequeued& event) {
        m_snapshot.cancelledInQueue.erase(event.task);
        m_snapshot.m_lastDequeued = event;
        if (event.owner != 0) {
            std::deque<QueuedTask>& own = m_snapshot.ownQueues[event.owner];
            own.erase(own.back().task == event.task ? own.end() - 1
                                                    : std::ranges::find(own, event.task, &QueuedTask::task));
            if (own.empty()) m_snapshot.ownQueues.erase(event.owner);
        } else if (m_snapshot.queue.head().task == event.task) {
            m_snapshot.queue.pop();
        } else {  // A real JVM's workers do not always report in order.
            m_snapshot.queue.eraseFirst(
                [&event](const QueuedTask& queued) { return queued.task == event.task; });
        }
    }
    void operator()(const event::Purged& /*event*/) {
        m_snapshot.queue.extractIf(
            [this](const QueuedTask& queued) { return m_snapshot.cancelledInQueue.contains(queued.task); });
        m_snapshot.cancelledInQueue.clear();
    }
    void operator()(const event::Reordered& event) { m_snapshot.queue.setOrder(event.order); }
    void operator()(const event::Deferred& event) {
        m_snapshot.deferred.insert(event.first ? m_snapshot.deferred.begin() : m_snapshot.deferred.end(),
                                   event.task);
    }
    /// A real program may offer its deferred tasks in any order.
    void operator()(const event::Recalled& event) {
        m_snapshot.deferred.erase(std::ranges::find(m_snapshot.deferred, event.task));
    }

    // These events are about tasks.

    void operator()(const event::Started& event) {
        ThreadState& runner = thread(event.thread);
        if (isOwnThread(event.runner)) runner = {.id = event.thread, .kind = event.runner};
        // A recording does not show when a virtual thread is mounted.
        if (event.runner == Runner::Virtual && !m_snapshot.m_carriers.contains(event.thread))
            m_snapshot.parked[event.task] = event.thread;
        runner.activities.push_back({.task = event.task, .since = m_now, .doingSince = m_now});
        if (const auto [task, owner] = m_snapshot.m_lastDequeued;
            task == event.task && owner != 0 && owner != event.thread) {
            runner.activities.back().stolenFrom = owner;
            ++m_snapshot.steals;
        }
        runner.pauseUntil = endless;
        runner.firstTask = noTask;
    }
    void operator()(const event::Working& event) {
        Activity& activity = begin(event.thread, Doing::Working);
        activity.length = event.length;
        activity.left = event.left;
        activity.resumes = event.resumes;
        activity.pace = 1;
    }
    void operator()(const event::Computing& event) {
        Activity& activity = begin(event.thread, Doing::Computing);
        activity.length = activity.left = event.length;
        activity.resumes = m_now;
        activity.pace = m_snapshot.m_coreShare;
        m_snapshot.m_computingThreads.insert(event.thread);
    }
    void operator()(const event::CoresShared& event) {
        m_snapshot.computing = event.computing;
        if (std::exchange(m_snapshot.m_coreShare, event.share) == event.share) return;
        for (const ThreadId id : m_snapshot.m_computingThreads) {
            Activity& activity = activityOf(id);
            activity.left = activity.leftAt(m_now);
            activity.resumes = m_now;
            activity.pace = event.share;
        }
    }
    void operator()(const event::CancelAsked& event) {
        if (event.queued) m_snapshot.cancelledInQueue.insert(event.task);
        if (event.runningOn == 0) return;
        for (Activity& activity : thread(event.runningOn).activities) {
            if (activity.task != event.task) continue;
            activity.cancelledAt = m_now;
            activity.interruptAsked = event.interrupt;
        }
    }
    void operator()(const event::Ended& event) {
        m_snapshot.m_ended.at(static_cast<std::size_t>(event.fate)).add(event.task);
        m_snapshot.unwanted.erase(event.task);
        const auto awaiter = m_snapshot.m_awaiters.find(event.task);
        if (awaiter != m_snapshot.m_awaiters.end() && isSilent(event.fate)) {
            if (auto& waiting = thread(awaiter->second).waiting) waiting->dropped = true;
        }
        if (awaiter != m_snapshot.m_awaiters.end() && event.fate == Fate::Failed)
            noteThrown(Thrown::Kind::FromFuture, event.task, awaiter->second);
        if (const auto [task, sender] = m_snapshot.m_lastOffered; event.fate == Fate::Rejected)
            noteThrown(Thrown::Kind::Rejected, event.task, task == event.task ? sender : 0);
        if (event.runner == Runner::None) return;
        m_snapshot.m_computingThreads.erase(event.thread);
        thread(event.thread).activities.pop_back();
        if (!isOwnThread(event.runner)) return;
        m_snapshot.threads.erase(event.thread);
        m_snapshot.parked.erase(event.task);
    }

    // These events are about workers.

    void operator()(const event::WorkerStarted& event) {
        const int seat = m_snapshot.nextSeat();
        if (m_snapshot.m_freeSeats.erase(seat) == 0) ++m_snapshot.m_seats;
        m_snapshot.threads[event.thread] = {
            .id = event.thread, .number = static_cast<int>(m_snapshot.tally.workersStarted), .seat = seat};
        thread(event.thread).isSpare = stealsWork(m_snapshot.own().kind()) &&
                                       m_snapshot.tally.workers > m_snapshot.own().ofKind.parallelism;
        const std::optional<event::Decided>& latest = m_snapshot.decision;
        if (latest &&
            (latest->step == Admission::StartCoreWorker || latest->step == Admission::StartExtraWorker) &&
            !m_snapshot.m_decisionHasWorker) {
            thread(event.thread).firstTask = latest->task;
            m_snapshot.m_decisionHasWorker = true;
        }
    }
    void operator()(const event::Uncaught& event) {
        noteThrown(Thrown::Kind::Uncaught, event.task, event.thread);
    }
    void operator()(const event::WorkerIdle& event) { pause(event.thread, event.until); }
    void operator()(const event::WorkerLags& event) {
        pause(event.thread, event.until);
        thread(event.thread).lagsUntil = event.until;
    }
    void operator()(const event::WorkerWrittenOff& event) {
        thread(event.thread).writtenOff = true;
        m_snapshot.m_freeSeats.insert(thread(event.thread).seat);
    }
    void operator()(const event::WorkerLeft& event) {
        if (!event.writtenOff) m_snapshot.m_freeSeats.insert(thread(event.thread).seat);
        m_snapshot.threads.erase(event.thread);
        closeRanks();
    }

    void operator()(const event::ManagedWaitBegan& event) {
        if (event.how != Compensation::Refused) thread(event.thread).managedWait = event.how;
    }
    void operator()(const event::ManagedWaitEnded& event) { thread(event.thread).managedWait.reset(); }

    void operator()(const event::Mounted& event) {
        thread(event.thread).mounted = {event.task, event.virtualThread};
        m_snapshot.m_carriers[event.virtualThread] = event.thread;
        m_snapshot.parked.erase(event.task);
    }

    void operator()(const event::Unmounted& event) {
        thread(event.thread).mounted.reset();
        m_snapshot.m_carriers.erase(event.virtualThread);
        if (m_snapshot.threads.contains(event.virtualThread))
            m_snapshot.parked[event.task] = event.virtualThread;
    }
    void operator()(const event::Pinned& event) {
        if (std::optional<Mount>& mount = thread(event.thread).mounted)
            mount->pinnedSince = event.begins ? m_now : endless;
    }

    // These events are about resources.

    void operator()(const event::BorrowerWaits& event) {
        begin(event.thread, Doing::WaitingForResource).awaited = m_resource;
        if (m_ownSet) ++m_snapshot.resourceWaiters;
    }
    void operator()(const event::BorrowFailed& event) { endBorrowing(event.thread); }
    void operator()(const event::Lent& event) {
        if (event.thread != threadElsewhere) {
            endBorrowing(event.thread);
            if (m_snapshot.setup.nodes.resource(m_resource).kind == ResourceKind::Connections)
                ++activityOf(event.thread).connections;
        }
        if (ConnectionState* connection = slot(event.slot)) connection->holder = event.thread;
    }

    void operator()(const event::Returned& event) {
        if (ConnectionState* connection = slot(event.slot)) *connection = {};
    }

    void operator()(const event::Leaked& event) {
        if (ConnectionState* connection = slot(event.slot)) connection->leaked = true;
    }

    void operator()(const event::Stalled& event) {
        if (m_ownSet) m_snapshot.stalledUntil = event.until;
    }

    // These events are about calls.

    void operator()(const event::CallBegan& event) {
        Activity& activity = begin(event.thread, event.callee == noNode ? Doing::Starting : Doing::Calling);
        activity.call = m_catalogue.name(event.name);
        activity.length = activity.left = {};
    }

    void operator()(const event::CallEnded& event) { begin(event.thread, Doing::Starting).call.clear(); }

    void operator()(const event::Observed& event) {
        m_snapshot.setup.observed = m_catalogue.observations(event.observations);
    }

    void operator()(const event::ChangeApplied& event) {
        apply(m_snapshot.setup, m_catalogue.change(event.change));
        if (m_snapshot.pool == noNode) return;
        if (m_snapshot.resourceId == noNode)
            m_snapshot.resourceId = mainResourceOf(m_snapshot.setup, m_snapshot.pool);
        closeRanks();
    }

private:
    ThreadState& thread(ThreadId id) { return m_snapshot.threads[id]; }
    Activity& activityOf(ThreadId id) { return thread(id).activities.back(); }

    Activity& begin(ThreadId id, Doing doing) {
        Activity& activity = activityOf(id);
        if (activity.doing == Doing::Computing) m_snapshot.m_computingThreads.erase(id);
        if (std::exchange(activity.doing, doing) != doing) activity.doingSince = m_now;
        return activity;
    }

    /// After max has shrunk, the workers that are left move up, so that no seat shows room that is not there.
    void closeRanks() {
        const int max = m_snapshot.settings().max;
        std::set<int>& free = m_snapshot.m_freeSeats;
        if (m_snapshot.m_seats <= max) return;
        for (auto& [id, worker] : m_snapshot.threads) {
            if (free.empty() || *free.begin() >= max) break;
            if (worker.kind != Runner::Worker || worker.writtenOff || worker.seat < max) continue;
            free.insert(std::exchange(worker.seat, free.extract(free.begin()).value()));
        }
        while (free.erase(m_snapshot.m_seats - 1) > 0) --m_snapshot.m_seats;
    }

    void noteThrown(Thrown::Kind kind, TaskId task, ThreadId at) {
        constexpr std::size_t mostKept = 40;
        const Tally& count = m_snapshot.tally;
        const ThreadState* known = m_snapshot.thread(at);
        m_snapshot.thrown.push_back(
            {m_now, kind, task, known != nullptr ? known->kind : Runner::None,
             known != nullptr ? known->number : 0, known != nullptr ? known->group : 0, count.counts(),
             count.total(Fate::Completed) + count.total(Fate::Failed) - count.callerRan});
        if (m_snapshot.thrown.size() > mostKept) m_snapshot.thrown.pop_front();
    }

    void pause(ThreadId id, Instant until) {
        thread(id).pauseSince = m_now;
        thread(id).pauseUntil = until;
    }

    ConnectionState* slot(int index) {
        if (!m_ownSet) return nullptr;
        m_snapshot.connections.resize(std::max<std::size_t>(m_snapshot.connections.size(), index + 1));
        return &m_snapshot.connections[index];
    }

    void endBorrowing(ThreadId id) {
        if (activityOf(id).doing != Doing::WaitingForResource) return;
        if (m_ownSet) --m_snapshot.resourceWaiters;
        begin(id, Doing::Starting);
    }

    Snapshot& m_snapshot;
    const Catalogue& m_catalogue;
    Instant m_now;
    NodeId m_resource;
    bool m_ownSet;  // The event's resource is the one on the stage.
};

Snapshot::Snapshot(const Scenario& scenario, NodeId of) : pool(of), setup(initialSetup(scenario)) {
    for (const Load& source : setup.sources) groups.push_back({source.name});
    if (isSystem(scenario)) {
        for (const PoolSetup& each : setup.nodes.pools) groups.push_back({each.name});
    }
    m_firstNamed = static_cast<GroupId>(groups.size());
    if (pool == noNode) return;
    resourceId = mainResourceOf(setup, pool, scenario.tasks);
    queue.setOrder(settings().order);
    constexpr std::size_t runsShown = 64;
    if (own().kind() == PoolKind::Scheduled) jobs = JobLog(setup, runsShown);
}

void Snapshot::add(const Event& event, const Catalogue& catalogue) {
    now = event.at;
    const std::int64_t lostBefore = tally.lost;
    std::visit(
        [&]<class Kind>(const Kind& what) {
            tally.add(what, event);
            if constexpr (requires { jobs.add(what, now); }) {
                if (!jobs.records().empty()) jobs.add(what, now);
            }
            Fold fold(*this, catalogue, event.resource);
            if (pool != noNode ||
                isOneOf<Kind, event::GroupFormed, event::Arrived, event::ChangeApplied, event::Observed>)
                fold(what);
        },
        event.what);
    if (tally.lost > lostBefore) lost.add(taskOf(event));

    if (const auto* decided = std::get_if<event::Decided>(&event.what)) {
        atGate = decided->task;
        decision = *decided;
        m_decisionHasWorker = false;
    } else if (atGate != noTask && partOfStep(event) == PartOfStep::Main) {
        decision.reset();
        if (taskOf(event) == atGate) atGate = noTask;
    }
}

void Snapshot::settleAt(Instant instant) {
    now = instant;
    atGate = noTask;
    decision.reset();
}

const ThreadState* Snapshot::carrierOf(ThreadId virtualThread) const {
    const auto found = m_carriers.find(virtualThread);
    return found != m_carriers.end() ? thread(found->second) : nullptr;
}

std::vector<QueuedTask> Snapshot::queuedInOrder() const {
    std::vector<QueuedTask> tasks = queue.inOrder();
    if (own().kind() == PoolKind::Scheduled) std::ranges::stable_sort(tasks, {}, &QueuedTask::since);
    return tasks;
}

bool Snapshot::wouldRefuse() const {
    return decideAdmission(tally.counts(), settings()) == Admission::AskPolicy;
}

const ThreadState* Snapshot::thread(ThreadId id) const {
    const auto found = threads.find(id);
    return found != threads.end() ? &found->second : nullptr;
}

}  // namespace poolscope
