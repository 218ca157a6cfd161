#pragma once

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>

#include "poolscope/analysis/job_log.h"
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
    Span length{};  // This is the length of its work, or of its time on a core.
    Span left{};
    Instant resumes{};  // `left` runs down from this moment on.
    double pace = 1;    // `left` runs down at this speed.
    Instant cancelledAt = endless;
    bool interruptAsked = false;
    int connections = 0;
    NodeId awaited = noNode;  // It waits for this resource, or did so last.
    int children = 0;
    std::string call;         // This names the call or the step that the task is in.
    ThreadId stolenFrom = 0;  // It was in the queue of that other worker.

    /// Returns the share that is done, from 0 to 1.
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
    bool dropped = false;  // The task was dropped, so no answer will come.
};

/// The virtual thread that a carrier has.
struct Mount {
    TaskId task = noTask;
    ThreadId thread = 0;
    Instant pinnedSince = endless;
};

struct ThreadState {
    ThreadId id = 0;
    Runner kind = Runner::Worker;
    /// Workers count up from 1, as in Java's thread names. Callers count from 0 within their group.
    int number = 0;
    int seat = 0;  // A worker takes the lowest seat that is free when it starts.
    GroupId group = 0;
    /// A second activity is a child that caller-runs handed back to its parent, or a task that a joiner helps
    /// with.
    std::vector<Activity> activities;
    TaskId firstTask = noTask;  // A new worker keeps its task here until its thread gets going.
    std::optional<Waiting> waiting;
    Instant pauseSince{};
    Instant pauseUntil = endless;  // A worker's keep-alive, or a caller's thinking, ends then.
    Instant timedOutAt = endless;  // A caller last timed out then.
    Instant lagsUntil{};           // A worker is on its way to the queue until then.
    bool writtenOff = false;
    std::optional<Compensation> managedWait;  // It is in one, and its pool did this about it.
    bool isSpare = false;
    std::optional<Mount> mounted;

    const Activity* activity() const { return activities.empty() ? nullptr : &activities.back(); }
};

/// An exception that Java would have thrown at some thread.
struct Thrown {
    enum class Kind : std::uint8_t { Rejected, Uncaught, FromFuture, Timeout };

    Instant at{};
    Kind kind = Kind::Rejected;
    TaskId task = noTask;
    // These three name the thread. The kind is `None` if it is not known.
    Runner threadKind = Runner::None;
    int number = 0;
    GroupId group = 0;
    PoolCounts counts;
    std::int64_t completed = 0;
};

struct GroupState {
    std::string name;
    std::int64_t arrived = 0;
    std::int64_t backlog = 0;
};

struct QueuedTask {
    TaskId task = noTask;
    Instant since{};  // For the run of a job, this is when it is due.
};

/// One connection that has been lent at some time.
struct ConnectionState {
    ThreadId holder = 0;  // This is 0 while the connection is free.
    bool leaked = false;
};

/// The last few tasks that met some fate.
class RecentTasks {
public:
    void add(TaskId task) { m_ring.at(m_added++ % m_ring.size()) = task; }

    std::vector<TaskId> oldestFirst() const {
        std::vector<TaskId> tasks;
        for (std::size_t index = m_added - std::min(m_added, m_ring.size()); index < m_added; ++index)
            tasks.push_back(m_ring.at(index % m_ring.size()));
        return tasks;
    }

private:
    std::array<TaskId, 16> m_ring{};
    std::size_t m_added = 0;
};

/// A run at one moment: a plain value, folded from its events. Every picture is drawn from one.
struct Snapshot {
    /// It is of one pool, and takes what the splitter shows that pool. With `noNode` it is of a whole system,
    /// and has only the setup, the groups and the counts.
    explicit Snapshot(const Scenario& scenario = {}, NodeId of = 0);

    void add(const Event& event, const Catalogue& catalogue);
    /// Notes that the stream has no more events up to then, so no task is half-way through the gate.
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
    /// Returns the carrier that a virtual thread is mounted on, or null.
    const ThreadState* carrierOf(ThreadId virtualThread) const;

    /// Returns the tasks of `queue` in the order that they will leave it.
    std::vector<QueuedTask> queuedInOrder() const;

    /// Tells whether a task that came now would go to the policy.
    bool wouldRefuse() const;
    const RecentTasks& latest(Fate fate) const { return m_ended.at(static_cast<std::size_t>(fate)); }
    /// Returns the seat that the next new worker will take.
    int nextSeat() const { return m_freeSeats.empty() ? m_seats : *m_freeSeats.begin(); }
    bool isSource(GroupId group) const { return group < std::ssize(setup.sources); }

    bool isOfSystem() const { return m_firstNamed > std::ssize(setup.sources); }

    /// Tells whether these callers are the workers of a pool of the system.
    bool isPool(GroupId group) const { return !isSource(group) && group < m_firstNamed; }

    NodeId pool = 0;
    NodeId resourceId = noNode;
    Instant now{};
    Setup setup;
    Tally tally;
    std::vector<GroupState> groups;
    std::map<ThreadId, ThreadState> threads;
    OrderedQueue<QueuedTask> queue;
    /// Fork-join workers have these, the oldest task first.
    std::map<ThreadId, std::deque<QueuedTask>> ownQueues;
    std::int64_t steals = 0;
    std::map<TaskId, ThreadId> parked;  // These virtual threads wait, and neither have nor want a carrier.
    JobLog jobs;
    std::set<TaskId> cancelledInQueue;
    std::set<TaskId> unwanted;  // These tasks are unfinished, though their callers have stopped waiting.
    std::deque<TaskId> deferred;
    std::vector<ConnectionState> connections;
    int resourceWaiters = 0;
    Instant stalledUntil{};
    int computing = 0;
    RecentTasks lost;
    std::deque<Thrown> thrown;  // This has only the latest.

    // These two are set only in the middle of an instant.
    TaskId atGate = noTask;
    std::optional<event::Decided> decision;  // This is kept until anything comes of it.

private:
    class Fold;

    GroupId m_firstNamed = 0;
    std::pair<TaskId, ThreadId> m_lastOffered{noTask, 0};

    std::map<TaskId, ThreadId> m_awaiters;
    std::map<ThreadId, ThreadId> m_carriers;  // The key is the mounted thread.
    std::set<ThreadId> m_computingThreads;
    event::Dequeued m_lastDequeued{noTask};
    double m_coreShare = 1;
    std::set<int> m_freeSeats;
    int m_seats = 0;
    bool m_decisionHasWorker = false;
    std::array<RecentTasks, namesOf<Fate>.size()> m_ended;
};

}  // namespace poolscope
