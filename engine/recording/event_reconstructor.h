#pragma once

#include <unordered_map>

#include <boost/circular_buffer.hpp>
#include <boost/container/small_vector.hpp>
#include <tsl/robin_map.h>

#include "poolscope/recording/hangs.h"
#include "poolscope/recording/recording_listener.h"

namespace poolscope {

/// Turns records into a pool's events and each task's deeds. The records come from many threads and from
/// outside any lock, and some may be missing, so it takes nothing about their order for granted.
class EventReconstructor {
public:
    EventReconstructor(const RecordedTopology& topology, Outline& outline, RecordingListener& listener);

    void add(const Record& record);

    /// Tells the deeds of the tasks that are still running.
    void finish();

    Instant now() const { return m_now; }
    bool hasOpenTasks() const { return m_open > 0; }

    /// What each pool has done so far, and what its workers are doing now.
    std::vector<PoolActivity> activity() const;

    /// How many brief pools this one stands for so far.
    std::int64_t poolsMade(int pool) const {
        return m_topology.pools[pool].poolsMade + m_pools[pool].joinedLater;
    }

    /// Whether a pool or a set of connections that the cast does not know has been used.
    bool metStranger() const { return m_metStranger; }

private:
    using TaskPtr = std::shared_ptr<RealTask>;
    using State = RealTask::State;

    struct Pool {
        RealSettings settings;
        RealTask::List queue;
        /// The records do not say which task was evicted, or which a worker took first. If one of these
        /// starts after all, the guess was wrong, and another queued task takes its place.
        boost::circular_buffer<std::uint32_t> takenByGuess{64};
        int workers = 0;
        int busy = 0;
        int shownQueued = 0;
        bool hasBacklog = false;
        Instant begunAt = endless;  // It got its first task then.
        PoolActivity done;
        std::int64_t joinedLater = 0;
    };
    struct Set {
        ObjectPoolSettings settings;
        std::set<int> freeSlots;
        int slots = 0;
        int askers = 0;
        Instant lastFull{};

        int lent() const { return slots - static_cast<int>(freeSlots.size()); }
    };
    struct Loan {
        int set = 0;
        int slot = 0;
        std::uint32_t holder = 0;
        CallFacts* facts = nullptr;
        bool isLeaked = false;
    };
    struct HeldLoan {
        std::uint32_t connection = 0;
        std::optional<CallId> call;
        std::uint32_t number = 0;
    };
    struct Wait {
        TaskPtr on;
        Instant since{};
        Span timeout = endless;
        bool isVague = false;  // it is on a latch or a derived future, and may be for any of the calls
        bool isShown = false;
    };
    struct VagueWait {
        std::size_t op = 0;
        std::size_t calls = 0;  // that had been made
        Instant since{};
        Instant until{};
        Span timeout = endless;
    };
    struct Borrowing {
        int set = 0;
        std::optional<CallId> call;
        Instant since{};
        bool waits = false;
    };
    struct MadeCall {
        TaskPtr task;
        bool isAwaited = false;
    };

    /// A task that a thread is submitting or running. Under caller-runs they nest.
    struct Level {
        TaskPtr task;  // null for a submission to a pool that is left out
        ThreadId shownAs = 0;
        bool runs = false;

        // While it submits.
        std::optional<PoolCounts> refusedAt;
        int offeredAgain = 0;
        int seatOf = -1;  // the source, if it is from outside
        CallFacts* call = nullptr;

        // While it runs.
        bool isLoop = false;
        Instant workSince = endless;
        boost::container::small_vector<RecordedOp, 2> ops;
        std::vector<MadeCall> calls;
        std::vector<HeldLoan> loans;
        std::uint32_t borrowed = 0;
        std::optional<Borrowing> borrowing;
        std::vector<VagueWait> vagueWaits;
        CallFacts* lastFailed = nullptr;
        int failuresInRow = 0;
        bool hasGoneOn = false;
    };
    struct Thread {
        std::uint32_t number = 0;  // the JVM's
        ThreadId id = 0;           // if it is a worker
        int home = -1;
        std::int64_t begun = 0;
        TaskPtr first;
        std::vector<Level> levels;
        std::optional<Wait> wait;
        ThreadId waitsAs = 0;  // a caller from outside
        TaskPtr lastRequest;
        Instant heldSince = endless;
        Instant lastSubmitEnd{};
    };

    // In narrator.cpp: pools and workers.
    void addOfThread(const Record& record, Thread& thread);
    int placeOf(const std::map<std::uint32_t, int>& places, std::uint32_t number, bool isUsed = false);
    bool isGroup(int pool) const { return m_topology.pools[pool].poolsMade > 0; }
    Thread& threadOf(std::uint32_t number);
    void changePool(const Record& record);
    void addBacklog(const Record& record);
    void employ(Thread& thread, int pool);
    void meetWorker(Thread& thread, const Record& record);
    void hire(Thread& submitter, const Record& record);
    void leave(Thread& thread, bool threw);
    void start(Thread& thread, std::uint32_t hash);
    TaskPtr nextTaskOf(int pool, std::uint32_t hash);
    void noteOvertaken(const RealTask& task);
    void beginRun(Thread& thread, const TaskPtr& task, Runner runner, ThreadId shownAs);
    void endRun(Thread& thread);
    void unwind(Thread& thread, std::size_t levels);
    void idle(Thread& thread);

    // In narrator_admission.cpp: from a submission to the queue or a fate.
    TaskPtr makeTask(RealTask task);
    TaskPtr makeEarlierTask(int pool);
    void submit(Thread& thread, const Record& record);
    bool offerAgain(Thread& thread, int pool, std::uint32_t hash);
    void offer(Thread& thread, RealTask task, const std::string& label);
    void refuse(Thread& thread);
    void endSubmit(Thread& thread, bool threw);
    void endOffer(Thread& thread, bool threw);
    void settle(Level& offer, bool threw);
    bool reclaim(Level& offer, const Thread& thread);
    PoolCounts countsOf(int pool) const;
    void decide(RealTask& task, Admission step, const PoolCounts& counts);
    void askPolicy(const Level& offer);
    void unblock(RealTask& task);
    void admit(const TaskPtr& task);
    void showInQueue(RealTask& task);
    void dequeue(RealTask& task);
    void dropQueued(TaskPtr task, Fate fate);
    void seal(RealTask& task, Fate fate);
    void forget(RealTask& task);
    TaskPtr findAlike(std::uint32_t hash, const std::function<bool(const RealTask&)>& test) const;
    void cancel(Thread& thread, std::uint32_t future, bool interrupts);
    void remove(const Record& record);
    void purge(int pool);
    ThreadId takeSeat(int source);

    // In narrator_calls.cpp: a running task's work, calls and waits.
    static Level* runOf(Thread& thread);
    CallFacts* factsOf(const RealTask& task);
    CallFacts& factsOf(const Level& run, CallId call);
    static CallId innermostCall(const Level& run);
    void stopWork(Level& run);
    void resumeWork(Level& run, Instant since);
    static void noteTry(Level& run, CallFacts& call);
    void endCall(Level& run, CallFacts& call, CallOutcome outcome);
    void beginWait(Thread& thread, const Record& record);
    void endWait(Thread& thread, std::uint32_t how);
    void showEndOfWait(const Wait& wait, ThreadId waiter, WaitEnd end);
    void noteAwaited(Level& run, std::size_t call, Span timeout, std::size_t op);
    void resolveVagueWaits(Level& run);
    void noteOpenWait(Thread& thread);
    void reportOps(Level& run);

    // In narrator_connections.cpp.
    void changeConnections(const Record& record);
    void beginBorrow(Thread& thread, int set);
    void standInAsWorker(Thread& thread);
    void endBorrow(Thread& thread, std::uint32_t connection);
    void giveBack(std::uint32_t connection);
    void endStandIn(Thread& thread);
    void leakLoans(Level& run);

    const RecordedTopology& m_topology;
    Outline& m_outline;
    RecordingListener& m_listener;
    Instant m_now{};
    std::map<std::uint32_t, int> m_placeOfPool;  // Brief pools join the cast's while a JVM is watched.
    std::vector<Pool> m_pools;
    std::vector<Set> m_sets;
    std::unordered_map<std::uint32_t, Thread> m_threads;
    tsl::robin_map<std::uint32_t, std::unique_ptr<RealTask::List>>
        m_alike;  // one object may be submitted many times
    tsl::robin_map<std::uint32_t, Loan> m_loans;
    std::vector<std::vector<ThreadId>> m_freeSeats;  // of each source's callers
    std::vector<int> m_seats;
    std::vector<ThreadId> m_idleStandIns;
    TaskId m_nextTask = 0;
    ThreadId m_nextThread = 1;
    std::int64_t m_open = 0;
    std::int64_t m_backlogs = 0;
    bool m_metStranger = false;
};

}  // namespace poolscope
