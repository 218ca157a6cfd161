#pragma once

#include <deque>
#include <map>
#include <memory>
#include <set>

#include "poolscope/recording/record_reader.h"
#include "poolscope/recording/thread_table.h"

namespace poolscope {

/// The reader gives these classes to tasks that have none of their own. The agent's numbers are far smaller.
enum class MadeUpClass : std::uint32_t {
    Requests = 0xffff'fff0,
    OtherTasks,   // A server's pool ran them, but they served no request.
    Unsubmitted,  // A timer or a fork began them.
};

/// Reads a recording as if each pool were a `ThreadPoolExecutor` in which one task is one piece of the
/// service's work. So all that stands above it needs to know only that kind of pool.
///
/// - In a web server's pool, each request becomes a task. A task that serves none is left out if it is short.
///   That shows only at its end, so the records after its submission are held back until then.
/// - Jetty's threads take turns at selecting and at serving. So its workers are made up: some that are leased
///   for good, and one for each request that is served at the same time.
/// - Jetty reads nothing from a new connection until a job has set that up, which queues like any other. If
///   that job had to wait, the connection's first request counts as submitted when the job was.
/// - A task that a timer or a fork began is submitted at the moment at which it starts. One that a
///   waiting thread runs itself gets a made-up worker.
/// - A `Refuse` and a `NoRoom` get two numbers: what the handler did next, as a `HandlerRan`, and how many
///   microseconds that took.
class NormalisedReader {
public:
    /// Its arguments and its errors are those of `RecordReader`.
    NormalisedReader(const std::string& path, std::uint64_t size);

    /// Returns null at the end, though a growing file may have more later. The next call reuses the record.
    const Record* next();

    bool metDamage() const { return m_reader.metDamage(); }
    double shareRead() const { return m_reader.shareRead(); }

private:
    /// A task that only closes a connection, or shakes hands, is shorter than this.
    static constexpr Span leastWork = std::chrono::milliseconds(20);

    struct Task;
    using TaskPtr = std::shared_ptr<Task>;
    /// Counts how many tasks of one kind served a request, so as to judge those that never ran.
    struct Odds {
        std::int64_t requests = 0;
        std::int64_t leftOut = 0;
        double owedToLeftOut = 0;

        bool leavesOutNext();
    };
    enum class JettyJob : std::uint8_t { MayServe, Own, SetsUpConnection };
    struct Pool {
        std::uint32_t number = 0;
        bool isJetty = false;
        bool startsUnsubmitted = false;
        bool hasOwnHandler = false;
        bool hasRequests = false;
        std::uint32_t requestClass = static_cast<std::uint32_t>(MadeUpClass::Requests);
        Odds tasks;  // A request that counts as its connection's set-up is not among these.

        // These are for Jetty's new connections.
        Odds setUps;
        std::deque<TaskPtr> justSetUp;  // These jobs waited and have run, and nothing has been read since.
        std::set<std::uint32_t> connections;

        // These are for its made-up workers.
        std::string threadName;
        std::uint32_t leased = 0;
        std::uint32_t anyWorker = 0;
        std::vector<std::uint32_t> idleWorkers;
    };
    struct Task {
        enum class Role : std::uint8_t { Unknown, AsRecorded, Other, LeftOut };

        Pool* pool = nullptr;
        std::uint32_t hash = 0;
        std::uint32_t taskClass = 0;
        Instant submitted{};
        Role role = Role::Unknown;
        bool isCall = false;  // Another task submitted it, as when an asynchronous request ends.
        std::array<std::uint32_t, 4> refusal{};

        bool isSetUp = false;  // It sets up one of Jetty's connections, and has the next two.
        Instant ran = endless;
        TaskPtr reader;
        std::weak_ptr<Task> setUp;  // That reader has this.
    };
    struct Submission {
        Pool* pool = nullptr;
        TaskPtr task;     // It is null if the pool needs no change.
        TaskPtr refusal;  // This only holds the latest `Refuse` or `NoRoom` back.
    };
    struct Thread : ThreadEntry {
        Pool* home = nullptr;
        std::vector<Submission> submissions;
        // Each has a made-up worker, unless it is null.
        std::vector<std::pair<Pool*, std::uint32_t>> helping;
        TaskPtr task;
        Instant started{};
        std::uint32_t hash = 0;
        std::uint32_t realHash = 0;  // It differs from `hash` where that is made up.
        std::uint32_t firstTask = 0;
        std::uint32_t worker = 0;  // In Jetty's pool, it stands for this made-up worker at present.
        bool isOnTask = false;
        bool mayBeginRequest = false;  // Its task has yet to serve one.

        bool isAtRest() const { return home == nullptr && submissions.empty(); }
    };
    struct HeldRecord {
        Record record;
        TaskPtr task;
    };

    /// Returns whether the record is to be passed on as it is, after any that this has added.
    bool take(const Record& record);
    void describePool(const Record& record);
    bool addWorker(Thread& worker, const Record& record);
    bool submit(Thread& thread, const Record& record);
    bool continueSubmission(Thread& thread, const Record& record);
    bool start(Thread& thread, const Record& record);
    void beginHelp(Thread& thread, std::uint32_t hash);
    void endHelp(Thread& thread);
    void beginRequest(Thread& thread, std::uint32_t connection);
    void endRequest(Thread& thread, std::uint32_t status);
    void endTask(Thread& thread);

    TaskPtr takeQueued(const Pool& pool, std::uint32_t hash);
    void addSubmission(const Pool& pool, std::uint32_t hash, std::uint32_t taskClass);
    std::uint32_t takeWorker(Pool& pool);
    std::uint32_t workerFor(Thread& thread);
    void add(Record::Kind kind, std::uint32_t thread, std::array<std::uint32_t, 4> numbers = {},
             TaskPtr task = {});
    bool isReady(HeldRecord& held);
    static bool applyRole(HeldRecord& held);

    // These are in jetty_connections.cpp.
    void noteRun(const TaskPtr& setUp) const;
    TaskPtr takeJustSetUp(Pool& pool) const;
    bool beginAsSetUp(Thread& thread, std::uint32_t connection);
    bool settleSetUp(Task& setUp, bool mustSettle) const;

    RecordReader m_reader;
    bool m_isGrowing;
    bool m_isAtEnd = false;
    Instant m_now{};
    std::map<std::uint32_t, Pool> m_pools;
    std::map<std::uint32_t, JettyJob> m_jettyJobs;  // The keys are classes of task.
    ThreadTable<Thread> m_threads;
    std::multimap<std::pair<std::uint32_t, std::uint32_t>, TaskPtr> m_queued;  // A key is a pool and a hash.
    std::deque<HeldRecord> m_held;
    Record m_given;
    std::uint32_t m_madeUpWorkers = 0;
    std::uint32_t m_madeUpTasks = 0;
};

}  // namespace poolscope
