#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>

#include "poolscope/analysis/recent_tasks.h"
#include "poolscope/analysis/tally.h"
#include "poolscope/events/stream.h"
#include "poolscope/pool/ordered_queue.h"
#include "poolscope/scenario/setup.h"

namespace poolscope {

enum class Doing : std::uint8_t { Starting, WaitingForResource, Computing, Working, Calling };

/// A task that a thread is running.
struct Activity {
    TaskId task = noTask;
    Instant since{};
    Doing doing = Doing::Starting;
    Instant doingSince{};
    Span length{};  // of its work, or of its time on a core
    Span left{};
    Instant resumes{};  // from when `left` runs down
    double pace = 1;    // and how fast
    Instant cancelledAt = endless;
    bool interruptAsked = false;
    int connections = 0;
    NodeId awaited = noNode;  // It waits for this resource, or did so last.
    int children = 0;
    std::string call;  // the name of the call or the step that it is in

    /// From 0 to 1.
    double progress(Instant now) const;
    Span leftAt(Instant now) const;
    bool stalled(Instant now) const { return doing == Doing::Working && resumes > now; }
};

/// A thread's wait on a task.
struct Waiting {
    TaskId task = noTask;
    Hold hold = Hold::Awaiting;
    Instant since{};
    Instant until = endless;
    bool dropped = false;  // so no answer will come
};

struct ThreadState {
    ThreadId id = 0;
    Runner kind = Runner::Worker;
    int number =
        0;  // a worker's counts up from 1, as in Java's thread names; a caller's is from 0 in its group
    int seat = 0;  // a worker's place, which is the lowest that was free when it started
    GroupId group = 0;
    Instant joined{};
    std::vector<Activity> activities;  // a second one is a child that caller-runs handed back to its parent
    TaskId firstTask = noTask;         // of a new worker, until its thread gets going
    std::optional<Waiting> waiting;
    Instant pauseSince{};
    Instant pauseUntil = endless;  // the end of a worker's keep-alive, or of a caller's thinking
    Instant timedOutAt = endless;  // a caller's latest timeout
    Instant lagsUntil{};           // a worker's, on its way to the queue
    bool writtenOff = false;

    const Activity* activity() const { return activities.empty() ? nullptr : &activities.back(); }
};

struct GroupState {
    std::string name;
    std::int64_t arrived = 0;
    std::int64_t backlog = 0;
};

struct QueuedTask {
    TaskId task = noTask;
    Instant since{};
};

/// One connection that has been lent at some time.
struct ConnectionState {
    ThreadId holder = 0;  // 0 while it is free
    bool leaked = false;
};

/// A run at one moment: a plain value, folded from its events. Every picture is drawn from one.
struct Snapshot {
    /// It is of one pool, and takes what the splitter shows that pool. With `noNode` it is of a whole system,
    /// and has only the setup, the groups and the counts.
    explicit Snapshot(const Scenario& scenario = {}, NodeId of = 0);

    void add(const Event& event, const Catalogue& catalogue);
    /// The stream has no more to say of the time until then, so no task is half-way through the gate.
    void settleAt(Instant instant);

    // These three are of its own pool, so a snapshot of a whole system has none.
    const PoolSetup& own() const { return setup.nodes.pool(pool); }
    const PoolSettings& settings() const { return own().settings; }
    const PolicySpecs& policies() const { return own().policies; }
    /// Returns the resource that is shown beside the pool, or null.
    const ResourceSetup* resource() const {
        return resourceId != noNode ? &setup.nodes.resource(resourceId) : nullptr;
    }

    const ThreadState* thread(ThreadId id) const;
    /// Whether a task that came now would go to the policy.
    bool wouldRefuse() const;
    const RecentTasks& latest(Fate fate) const { return m_ended.at(static_cast<std::size_t>(fate)); }
    /// The seat that the next new worker will take.
    int nextSeat() const { return m_freeSeats.empty() ? m_seats : *m_freeSeats.begin(); }
    bool isSource(GroupId group) const { return group < std::ssize(setup.sources); }

    bool isOfSystem() const { return m_firstNamed > std::ssize(setup.sources); }

    /// Whether these callers are the workers of a pool of the system.
    bool isPool(GroupId group) const { return !isSource(group) && group < m_firstNamed; }

    NodeId pool = 0;
    NodeId resourceId = noNode;
    Instant now{};
    Setup setup;
    Tally tally;
    std::vector<GroupState> groups;
    std::map<ThreadId, ThreadState> threads;
    OrderedQueue<QueuedTask> queue;
    std::set<TaskId> cancelledInQueue;
    std::set<TaskId> unwanted;  // unfinished, though their callers have stopped waiting
    std::deque<TaskId> deferred;
    std::vector<ConnectionState> connections;
    int resourceWaiters = 0;
    Instant stalledUntil{};
    int computing = 0;
    RecentTasks lost;

    // Within an instant.
    TaskId atGate = noTask;
    std::optional<event::Decided> decision;  // until anything comes of it

private:
    class Fold;

    GroupId m_firstNamed = 0;

    std::map<TaskId, ThreadId> m_awaiters;
    std::set<ThreadId> m_computingThreads;
    double m_coreShare = 1;
    std::set<int> m_freeSeats;
    int m_seats = 0;
    bool m_decisionHasWorker = false;
    std::array<RecentTasks, namesOf<Fate>.size()> m_ended;
};

}  // namespace poolscope
