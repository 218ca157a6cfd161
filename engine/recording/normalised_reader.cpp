#include "poolscope/recording/normalised_reader.h"

#include <algorithm>

#include "poolscope/recording/real_settings.h"

namespace poolscope {
namespace {

// Java counts its threads up from 1, and an identity hash has 31 bits. So these are never a real one's.
constexpr std::uint32_t madeUpCaller = 0xffff'ffff;
constexpr std::uint32_t madeUpHashes = 0x8000'0000;

constexpr std::string_view jettysSetUpJob = "org.eclipse.jetty.io.ManagedSelector$Accept";

/// These jobs accept, select or stand by. Any requests that they serve have records of their own.
bool isJettysOwnJob(std::string_view taskClass) {
    constexpr std::array parts{"Acceptor", "ReservedThread", "ManagedSelector", ".strategy."};
    return taskClass.starts_with("org.eclipse.jetty.") && std::ranges::any_of(parts, [&](const char* part) {
               return taskClass.find(part) != taskClass.npos;
           });
}

}  // namespace

NormalisedReader::NormalisedReader(const std::string& path, std::uint64_t size)
    : m_reader(path, size), m_isGrowing(size == RecordReader::growing) {}

const Record* NormalisedReader::next() {
    while (true) {
        while (!m_held.empty() && isReady(m_held.front())) {
            const bool isKept = applyRole(m_held.front());
            m_given = std::move(m_held.front().record);
            m_held.pop_front();
            if (isKept) return &m_given;
        }
        const Record* record = m_reader.next();
        if (record == nullptr) {
            if (m_isGrowing || std::exchange(m_isAtEnd, true)) return nullptr;
            continue;
        }
        m_now = record->at;
        if (!take(*record)) continue;
        const std::uint32_t worker = m_madeUpWorkers > 0 ? m_threads[record->thread].worker : 0;
        if (m_held.empty() && worker == 0) return record;
        m_held.push_back({*record});
        if (worker != 0) m_held.back().record.thread = worker;
    }
}

/// A task whose role cannot be waited for is taken to be a request.
bool NormalisedReader::isReady(HeldRecord& held) {
    // A live view is further behind than this.
    constexpr Span longestLiveHold = std::chrono::milliseconds(300);
    constexpr std::size_t mostHeld = 1'000'000;
    Task* task = held.task.get();
    if (task == nullptr || task->role != Task::Role::Unknown) return true;
    const bool isOverdue = m_isGrowing && m_now - task->submitted > longestLiveHold;
    const bool mustSettle = m_isAtEnd || isOverdue || m_held.size() >= mostHeld;
    if (task->isSetUp) return settleSetUp(*task, mustSettle);
    if (!mustSettle) return false;
    task->role = Task::Role::AsRecorded;
    if (m_isAtEnd && held.record.kind == Record::Kind::Submit && task->pool->tasks.leavesOutNext())
        task->role = Task::Role::LeftOut;
    return true;
}

/// Of the tasks that are still queued at the end, as large a share is left out as of the others.
bool NormalisedReader::Odds::leavesOutNext() {
    owedToLeftOut +=
        static_cast<double>(leftOut) / static_cast<double>(std::max<std::int64_t>(leftOut + requests, 1));
    if (owedToLeftOut < 1) return false;
    --owedToLeftOut;
    return true;
}

/// Returns false if the record is to be left out.
bool NormalisedReader::applyRole(HeldRecord& held) {
    if (!held.task) return true;
    Record& record = held.record;
    if (held.task->role == Task::Role::LeftOut) {
        record.numbers[2] = 0;  // A worker that was hired for it begins with no task.
        return record.kind == Record::Kind::Hire;
    }
    if (record.kind == Record::Kind::Refuse || record.kind == Record::Kind::NoRoom)
        record.numbers = held.task->refusal;
    if (record.kind != Record::Kind::Submit) return true;
    if (held.task->pool->isJetty) record.numbers[2] = static_cast<std::uint32_t>(MadeUpClass::Requests);
    if (held.task->role == Task::Role::Other)
        record.numbers[2] = static_cast<std::uint32_t>(MadeUpClass::OtherTasks);
    return true;
}

bool NormalisedReader::take(const Record& record) {
    using enum Record::Kind;
    m_threads.sweepIfDue([](std::uint32_t /*ended*/) {});
    Thread& thread = m_threads[record.thread];
    const bool isOfJetty = thread.home != nullptr && thread.home->isJetty;
    switch (record.kind) {
        case Pool: describePool(record); return false;
        case Class:
            m_jettyJobs[record.numbers[0]] = record.text(0) == jettysSetUpJob ? JettyJob::SetsUpConnection
                                             : isJettysOwnJob(record.text(0)) ? JettyJob::Own
                                                                              : JettyJob::MayServe;
            return true;
        // The tasks that it counts will be submitted as they start.
        case Backlog: return !m_pools[record.numbers[0]].startsUnsubmitted;
        case Worker: return addWorker(thread, record);
        case Hire: return addWorker(m_threads[record.numbers[1]], record);
        case Submit: return submit(thread, record);
        case Refuse:
        case Requeue:
        case NoRoom:
        case SubmitEnd: return continueSubmission(thread, record);
        case Fail:
            if (!thread.isOnTask || thread.hash == thread.realHash || record.numbers[0] != thread.realHash)
                return true;
            add(Fail, workerFor(thread), {thread.hash, record.numbers[1]});
            return false;
        case Evict:
        case Remove:
            if (const TaskPtr task = takeQueued(m_pools[record.numbers[0]], record.numbers[1]))
                task->role = Task::Role::AsRecorded;
            return true;
        case Start: return start(thread, record);
        case Help: beginHelp(thread, record.numbers[0]); return false;
        case HelpEnd: endHelp(thread); return false;
        case Request: beginRequest(thread, record.numbers[1]); return true;
        case RequestEnd: endRequest(thread, record.numbers[1]); return true;
        case End: endTask(thread); return !isOfJetty;
        case Leave:
            endTask(thread);
            thread.home = nullptr;
            return !isOfJetty;
        case Processor:
            if (isOfJetty && thread.home->anyWorker != 0)
                add(Processor, thread.home->anyWorker, record.numbers);
            return !isOfJetty;
        default: return true;
    }
}

void NormalisedReader::describePool(const Record& record) {
    Pool& pool = m_pools[record.numbers[0]];
    const ExecutorKind kind = executorKindIn(record);
    pool.number = record.numbers[0];
    pool.isJetty = kind == ExecutorKind::Jetty;
    pool.startsUnsubmitted = kind == ExecutorKind::Scheduled || kind == ExecutorKind::ForkJoin;
    pool.hasOwnHandler = !settingsIn(record, {}).ownHandler.empty();
    m_held.push_back({record});
    for (; pool.isJetty && std::cmp_less(pool.leased, leasedIn(record)); ++pool.leased)
        add(Record::Kind::Worker, madeUpCaller - ++m_madeUpWorkers, {pool.number, 1, workerIsLeased});
}

bool NormalisedReader::addWorker(Thread& worker, const Record& record) {
    Pool& pool = m_pools[record.numbers[0]];
    const bool isNew = record.kind == Record::Kind::Hire;
    const bool wasKnown = std::exchange(worker.home, &pool) != nullptr;
    if (isNew) worker.firstTask = record.numbers[2];
    if (!isNew && !wasKnown) worker.isOnTask = record.numbers[1] == 1;
    if (!record.text(0).empty()) pool.threadName = record.text(0);
    if (pool.isJetty) {
        if (wasKnown || !worker.isOnTask) return false;
        worker.worker = pool.anyWorker = madeUpCaller - ++m_madeUpWorkers;
        return true;
    }
    const std::vector<Submission>& open = m_threads[record.thread].submissions;
    if (!isNew || open.empty() || !open.back().task) return true;
    m_held.push_back({record, open.back().task});
    return false;
}

bool NormalisedReader::submit(Thread& thread, const Record& record) {
    constexpr std::size_t deepestStack = 64;     // A deeper one comes of lost records.
    constexpr std::size_t mostQueued = 1 << 20;  // So does a longer queue.
    if (thread.submissions.size() == deepestStack) thread.submissions.clear();
    Pool& pool = m_pools[record.numbers[0]];
    TaskPtr& task = thread.submissions.emplace_back(Submission{&pool}).task;
    if (!pool.hasRequests && !pool.isJetty && !pool.startsUnsubmitted) return true;
    using enum Task::Role;
    const JettyJob job = pool.isJetty ? m_jettyJobs[record.numbers[2]] : JettyJob::MayServe;
    const Task::Role role = pool.startsUnsubmitted ? AsRecorded : job == JettyJob::Own ? LeftOut : Unknown;
    task = std::make_shared<Task>(Task{&pool, record.numbers[1], record.numbers[2], m_now, role});
    task->isCall = thread.isOnTask && thread.home != nullptr && (!thread.home->isJetty || thread.worker != 0);
    task->isSetUp = job == JettyJob::SetsUpConnection;
    if (const TaskPtr setUp = job == JettyJob::MayServe && !task->isCall ? takeJustSetUp(pool) : nullptr) {
        setUp->reader = task;
        task->setUp = setUp;
    }
    if (m_queued.size() == mostQueued) m_queued.clear();
    m_queued.emplace(std::pair(pool.number, task->hash), task);
    add(record.kind, thread.worker != 0 ? thread.worker : thread.number, record.numbers, task);
    return false;
}

bool NormalisedReader::continueSubmission(Thread& thread, const Record& record) {
    if (thread.submissions.empty()) return true;
    Submission& submission = thread.submissions.back();
    const TaskPtr task = submission.task;
    const std::uint32_t submitter = thread.worker != 0 ? thread.worker : thread.number;
    const bool isEnd = record.kind == Record::Kind::SubmitEnd;
    if (const TaskPtr refusal = std::exchange(submission.refusal, nullptr)) {
        const auto micros = std::chrono::ceil<std::chrono::microseconds>(m_now - refusal->submitted).count();
        refusal->refusal = {isEnd ? record.numbers[1] : static_cast<std::uint32_t>(HandlerRan::TriesQueue),
                            static_cast<std::uint32_t>(std::clamp<std::int64_t>(micros, 1, UINT32_MAX))};
        refusal->role = Task::Role::AsRecorded;
    }
    if (isEnd) {
        thread.submissions.pop_back();
    } else if (record.kind != Record::Kind::Requeue && submission.pool->hasOwnHandler && !task) {
        submission.refusal = std::make_shared<Task>(Task{.pool = submission.pool, .submitted = m_now});
        add(record.kind, submitter, {}, submission.refusal);
        return false;
    }
    if (!task) return true;
    if (isEnd && record.numbers[0] == 1) {
        takeQueued(*task->pool, task->hash);
        if (task->role == Task::Role::Unknown) task->role = Task::Role::AsRecorded;
    }
    add(record.kind, submitter, record.numbers, task);
    return false;
}

/// A hash of 0 is that of a task which the agent did not see the worker take.
NormalisedReader::TaskPtr NormalisedReader::takeQueued(const Pool& pool, std::uint32_t hash) {
    auto found = m_queued.lower_bound({pool.number, hash});
    const auto end = m_queued.upper_bound({pool.number, hash != 0 ? hash : UINT32_MAX});
    if (hash == 0)
        found = std::ranges::min_element(found, end, {},
                                         [](const auto& entry) { return entry.second->submitted; });
    return found != end ? m_queued.extract(found).mapped() : nullptr;
}

bool NormalisedReader::start(Thread& thread, const Record& record) {
    if (thread.home == nullptr) return true;
    endTask(thread);
    const Pool& pool = *thread.home;
    const std::uint32_t first = std::exchange(thread.firstTask, 0);
    thread.hash = thread.realHash = record.numbers[0] != 0 ? record.numbers[0] : first;
    thread.started = m_now;
    thread.isOnTask = thread.mayBeginRequest = true;
    // A scheduled worker that was waiting at the attach has far more likely woken for its timer.
    const bool mayGuess = !pool.startsUnsubmitted || thread.hash != 0;
    thread.task = m_queued.empty() || !mayGuess ? nullptr : takeQueued(pool, thread.hash);
    if (thread.task) {
        thread.hash = thread.task->hash;
        if (thread.task->isSetUp) noteRun(thread.task);
        if (thread.task->isSetUp || thread.task->role == Task::Role::LeftOut) {
            thread.task = nullptr;
            thread.isOnTask = thread.mayBeginRequest = false;
            return false;
        }
    } else if (pool.startsUnsubmitted) {
        thread.hash = madeUpHashes | ++m_madeUpTasks;
        addSubmission(pool, thread.hash, static_cast<std::uint32_t>(MadeUpClass::Unsubmitted));
    } else if (!pool.isJetty) {
        return true;
    }
    add(Record::Kind::Start, workerFor(thread), {thread.hash}, thread.task);
    return false;
}

void NormalisedReader::beginHelp(Thread& thread, std::uint32_t hash) {
    auto& [helped, worker] = thread.helping.emplace_back();
    for (auto& [number, pool] : m_pools) {
        if (hash == 0 || !pool.startsUnsubmitted || !takeQueued(pool, hash)) continue;
        helped = &pool;
        worker = takeWorker(pool);
        return add(Record::Kind::Start, worker, {hash});
    }
}

void NormalisedReader::endHelp(Thread& thread) {
    if (thread.helping.empty()) return;
    const auto [pool, worker] = thread.helping.back();
    thread.helping.pop_back();
    if (pool == nullptr) return;
    add(Record::Kind::End, worker);
    pool->idleWorkers.push_back(worker);
}

void NormalisedReader::beginRequest(Thread& thread, std::uint32_t connection) {
    if (thread.home == nullptr) return;
    Pool& pool = *thread.home;
    pool.hasRequests = true;
    if (pool.isJetty && beginAsSetUp(thread, connection)) return;
    ++pool.tasks.requests;
    // Such a task may go on to serve the connection's next request, which is no part of that call.
    const bool isOwnTask = thread.task ? !thread.task->isCall : !pool.isJetty;
    if (std::exchange(thread.mayBeginRequest, false) && isOwnTask) {
        if (!thread.task) return;
        thread.task->role = Task::Role::AsRecorded;
        if (!pool.isJetty) pool.requestClass = thread.task->taskClass;
        return;
    }
    if (thread.isOnTask && !pool.isJetty) add(Record::Kind::End, thread.number);
    endTask(thread);
    thread.isOnTask = true;
    thread.hash = madeUpHashes | ++m_madeUpTasks;
    const std::uint32_t worker = workerFor(thread);
    addSubmission(pool, thread.hash, pool.requestClass);
    add(Record::Kind::Start, worker, {thread.hash});
}

void NormalisedReader::endRequest(Thread& thread, std::uint32_t status) {
    constexpr std::uint32_t firstServerError = 500;
    if (thread.home == nullptr || !thread.isOnTask) return;
    if (status >= firstServerError) add(Record::Kind::Fail, workerFor(thread), {thread.hash});
    if (!thread.home->isJetty) add(Record::Kind::End, thread.number);
    endTask(thread);
}

void NormalisedReader::endTask(Thread& thread) {
    thread.isOnTask = thread.mayBeginRequest = false;
    if (const TaskPtr task = std::exchange(thread.task, nullptr); task && task->role == Task::Role::Unknown) {
        task->role = m_now - thread.started < leastWork ? Task::Role::LeftOut : Task::Role::Other;
        ++task->pool->tasks.leftOut;
    }
    if (thread.worker == 0) return;
    add(Record::Kind::End, thread.worker);
    thread.home->idleWorkers.push_back(std::exchange(thread.worker, 0));
}

void NormalisedReader::addSubmission(const Pool& pool, std::uint32_t hash, std::uint32_t taskClass) {
    add(Record::Kind::Submit, madeUpCaller, {pool.number, hash, taskClass});
    add(Record::Kind::SubmitEnd, madeUpCaller);
}

std::uint32_t NormalisedReader::workerFor(Thread& thread) {
    if (!thread.home->isJetty) return thread.number;
    if (thread.worker == 0) thread.worker = takeWorker(*thread.home);
    return thread.worker;
}

std::uint32_t NormalisedReader::takeWorker(Pool& pool) {
    if (pool.idleWorkers.empty()) {
        pool.anyWorker = pool.idleWorkers.emplace_back(madeUpCaller - ++m_madeUpWorkers);
        m_held.push_back({{Record::Kind::Worker, m_now, pool.anyWorker, {pool.number}, {pool.threadName}}});
    }
    const std::uint32_t worker = pool.idleWorkers.back();
    pool.idleWorkers.pop_back();
    return worker;
}

void NormalisedReader::add(Record::Kind kind, std::uint32_t thread, std::array<std::uint32_t, 4> numbers,
                           TaskPtr task) {
    m_held.push_back({{kind, m_now, thread, numbers}, std::move(task)});
}

}  // namespace poolscope
