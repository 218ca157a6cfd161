#include "poolscope/recording/pool_discovery.h"

#include <algorithm>

#include "poolscope/recording/time_account.h"
#include "poolscope/text/limits.h"
#include "poolscope/text/phrase.h"

namespace poolscope {
namespace {

std::string unplayableIn(const Record& record) {
    PoolName name;
    name.add(record.text(0), PoolName::Seen::Idle);
    return name.name() + " (" + fitForKey(record.text(1)) + ')';
}

}  // namespace

void PoolDiscovery::add(const Record& record) {
    using enum Record::Kind;
    const auto& numbers = record.numbers;
    m_topology.last = record.at;
    m_threads.sweepIfDue([](std::uint32_t /*ended*/) {});
    Thread& thread = m_threads[record.thread];
    switch (record.kind) {
        case Opening:
            m_topology.attached = numbers[0] == 1;
            m_topology.cores = static_cast<int>(std::clamp<std::uint32_t>(numbers[1], 1, limit::size));
            m_topology.program = printable(record.text(0));
            m_topology.javaVersion = printable(record.text(1));
            break;
        case Closing: m_topology.closedBy = record.text(0); break;
        case Dropped: m_topology.dropped += numbers[0]; break;
        case Class: m_classes[numbers[0]] = record.text(0); break;
        case Pool:
            m_pools[numbers[0]].latest = record;
            m_pools[numbers[0]].hasOwnHandler |= !settingsIn(record, {}).ownHandler.empty();
            break;
        case Connections:
            m_sets[numbers[0]].latest = record;
            m_sets[numbers[0]].mostPermits = std::max(m_sets[numbers[0]].mostPermits, numbers[1]);
            break;
        case Round: m_topology.hasSamples = true; break;
        case Outsider: thread.name = fitForKey(record.text(0)); break;
        case Request:
        case RequestEnd:
        case AsyncEnd: addOfRequest(record, thread); break;
        case Unplayable: m_topology.unplayable.insert(unplayableIn(record)); break;
        case Trouble: m_topology.unhooked.insert(printable(record.text(0))); break;
        case Backlog: m_pools[numbers[0]].queued = m_pools[numbers[0]].counters.backlog = numbers[1]; break;
        case Hire: addWorker(m_threads[numbers[1]], record); break;
        case Processor: spendOnCores(record, thread); break;
        case Worker: addWorker(thread, record); break;
        case Submit: submit(record, thread); break;
        case Refuse: refuse(record, thread); break;
        case Requeue:
        case NoRoom:
        case Evict: useQueue(record, thread); break;
        case SubmitEnd: endSubmit(record, thread); break;
        case Borrow: borrow(record, thread); break;
        case BorrowEnd: thread.borrowsFrom = nullptr; break;
        case Sample: sampleBorrower(record, thread); break;
        case Start:
            if (thread.home == nullptr) break;
            thread.task.since = record.at;
            ++thread.begun;
            ++thread.home->counters.started;
            thread.home->queued = std::max<std::int64_t>(thread.home->queued - 1, 0);
            break;
        case End: endTask(thread, record.at); break;
        case Leave:
            endTask(thread, record.at);
            if (thread.home != nullptr) --std::exchange(thread.home, nullptr)->workers;
            break;
        case Wait:
            if (thread.timedOut && thread.waitedOn == numbers[0]) m_topology.pollers.insert(record.thread);
            thread.waitedOn = numbers[0];
            break;
        case WaitEnd: thread.timedOut = WaitOutcome(numbers[0]) == WaitOutcome::TimedOut; break;
        default: break;
    }
}

void PoolDiscovery::addWorker(Thread& thread, const Record& record) {
    SeenPool& pool = m_pools[record.numbers[0]];
    const bool isNew = record.kind == Record::Kind::Hire;
    const bool isOnTask = !isNew && record.numbers[1] == 1;
    using enum PoolName::Seen;
    pool.name.add(record.text(0), isNew ? New : isOnTask ? OnTask : Idle);
    if (thread.home != nullptr) return;
    thread.home = &pool;
    pool.hadWorkers |= !isNew && pool.first == endless;
    if (isOnTask && record.numbers[2] == workerIsLeased) {
        ++pool.leased;
        m_topology.loops.emplace(thread.number, 0);
    } else if (isOnTask) {
        thread.task = {.since = record.at, .isEarlier = true};
    }
    const bool isBeyondCore = pool.latest && pool.workers >= pool.latest->numbers[1];
    if (isNew && record.numbers[2] != 0 && isBeyondCore && pool.queued <= 1) ++pool.counters.grewEarly;
    ++pool.workers;
}

void PoolDiscovery::submit(const Record& record, Thread& thread) {
    SeenPool& pool = m_pools[record.numbers[0]];
    // Only a handler submits from within a submission. Any other has lost its end.
    std::vector<Submission>& open = thread.submissions;
    while (!open.empty() && open.back().refusedAt == endless) open.pop_back();
    const bool isAgain = !open.empty() && open.back().pool == &pool && open.back().task == record.numbers[1];
    open.push_back({&pool, record.numbers[1], endless, isAgain});
    ++pool.queued;
    ++(isAgain ? pool.counters.offeredAgain : pool.counters.submitted);
    if (isAgain) return;
    if (const auto known = pool.isKept.find(record.numbers[1]); known != pool.isKept.end() && known->second)
        ++pool.counters.offeredLater;
    pool.noteUse(record.at);
    ++pool.tasksByClass[record.numbers[2]];
    ++thread.task.calls;
    thread.hasSubmitted = true;
    if (thread.home == nullptr) ++pool.fromOutside;
}

void PoolDiscovery::refuse(const Record& record, Thread& thread) {
    if (thread.submissions.empty()) return;
    Submission& submission = thread.submissions.back();
    submission.refusedAt = record.at;
    submission.pool->queued = std::max<std::int64_t>(submission.pool->queued - 1, 0);
    if (submission.isAgain) return;
    ++submission.pool->counters.refused;
    submission.pool->counters.queuedAtRefusals += submission.pool->queued;
}

void PoolDiscovery::useQueue(const Record& record, Thread& thread) {
    if (thread.submissions.empty()) return;
    Submission& submission = thread.submissions.back();
    SeenPool& pool = *submission.pool;
    if (record.kind == Record::Kind::Requeue) {
        submission.isRequeued = true;
        ++pool.queued;
    } else if (record.kind == Record::Kind::Evict) {
        ++pool.counters.evicted;
        pool.queued = record.numbers[1] != 0 ? std::max<std::int64_t>(pool.queued - 1, 0) : 0;
    } else {
        submission.lastNoRoom = record.at;
    }
}

void PoolDiscovery::endSubmit(const Record& record, Thread& thread) {
    if (thread.submissions.empty()) return;
    const auto [pool, task, refusedAt, isAgain, lastNoRoom, isRequeued] = thread.submissions.back();
    thread.submissions.pop_back();
    constexpr std::size_t mostRemembered = 20'000;
    const bool mayBeKept =
        refusedAt != endless && !isRequeued && record.numbers[0] == 0 && record.numbers[1] != 1;
    if (!isAgain && pool->hasOwnHandler && pool->isKept.size() < mostRemembered)
        pool->isKept.try_emplace(task, true).first->second &= mayBeKept;
    if (isAgain || refusedAt == endless) return;
    PoolCounters& counters = pool->counters;
    if (isRequeued) {
        ++counters.requeued;
        return;
    }
    const Instant waitedUntil = lastNoRoom != endless ? lastNoRoom : refusedAt;
    counters.gaveUp += lastNoRoom != endless ? 1 : 0;
    counters.threw += record.numbers[0] == 1 ? 1 : 0;
    counters.waitedInVain = after(counters.waitedInVain, waitedUntil - refusedAt);
    counters.inHandler = after(counters.inHandler, record.at - waitedUntil);
}

void PoolDiscovery::borrow(const Record& record, Thread& thread) {
    m_sets[record.numbers[0]].noteUse(record.at);
    ++m_sets[record.numbers[0]].loans;
    thread.borrowsFrom = &m_sets[record.numbers[0]];
    // Libraries use semaphores on threads of their own, and those threads serve no requests.
    const std::optional<Record>& set = m_sets[record.numbers[0]].latest;
    if (set && set->text(1) == nameOf(ResourceKind::Semaphore) && thread.home == nullptr) return;
    ++m_loans;
    ++thread.task.calls;
    if (thread.task.since != endless) ++thread.task.borrowed;
    if (thread.task.since == endless && thread.submissions.empty()) ++m_topology.loansLeftOut;
}

void PoolDiscovery::sampleBorrower(const Record& record, const Thread& thread) {
    constexpr std::size_t mostObjects = 64;  // Some libraries give each borrower an object of its own.
    if (thread.borrowsFrom == nullptr) return;
    ++thread.borrowsFrom->samplesOfWaits;
    auto& counts = thread.borrowsFrom->samplesByAwaited;
    const std::uint32_t awaited = parkedOn(record);
    if (awaited != 0 && (counts.size() < mostObjects || counts.contains(awaited))) ++counts[awaited];
}

void PoolDiscovery::endTask(Thread& thread, Instant now) {
    if (thread.home != nullptr && thread.task.since != endless) {
        thread.home->counters.onWorkers = after(thread.home->counters.onWorkers, now - thread.task.since);
        Span& shortest = thread.home->counters.shortestOnWorker;
        if (!thread.task.isEarlier) shortest = std::min(shortest, now - thread.task.since);
        if (thread.task.calls > mostCallsOfTask) {
            m_topology.loops.emplace(thread.number, thread.begun);
            m_topology.loansLeftOut += thread.task.borrowed;
        }
    }
    thread.task = {};
    thread.borrowsFrom = nullptr;
    thread.submissions.clear();
}

void PoolDiscovery::addOfRequest(const Record& record, const Thread& thread) {
    constexpr std::size_t mostKept = 100'000;  // More would not move a percentile.
    const std::uint32_t request = record.numbers[0];
    if (record.kind == Record::Kind::Request) {
        if (thread.home == nullptr) return;
        ++m_topology.requests;
        ++thread.home->requests;
        if (m_openRequests.size() < mostKept) m_openRequests[request] = record.at;
    } else if (record.kind == Record::Kind::RequestEnd && record.numbers[2] == 1) {
        ++m_topology.asyncRequests;
    } else if (const auto began = m_openRequests.extract(request);
               began && record.kind == Record::Kind::AsyncEnd && m_asyncTimes.size() < mostKept) {
        m_asyncTimes.push_back(record.at - began.mapped());
    }
}

void PoolDiscovery::spendOnCores(const Record& record, Thread& thread) {
    thread.onCores = after(thread.onCores, std::chrono::microseconds(record.numbers[0]));
    if (record.thread != 0 && thread.home == nullptr) return;
    Span& total = record.thread == 0 ? m_topology.onCores : thread.home->onCores;
    total = after(total, std::chrono::microseconds(record.numbers[0]));
    if (record.thread == 0) m_topology.onCoresOver = record.at;
}

}  // namespace poolscope
