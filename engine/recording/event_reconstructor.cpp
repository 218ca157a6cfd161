#include "poolscope/recording/event_reconstructor.h"

namespace poolscope {

using namespace std::chrono_literals;

EventReconstructor::EventReconstructor(const RecordedTopology& topology, Outline& outline,
                                       RecordingListener& listener)
    : m_topology(topology), m_outline(outline), m_listener(listener), m_placeOfPool(topology.placeOfPool) {
    for (const RecordedPool& pool : topology.pools) {
        m_pools.push_back({pool.opening});
        m_pools.back().settings.state = PoolState::Running;
    }
    for (const RecordedResource& set : topology.sets) m_sets.push_back({set.opening});
}

void EventReconstructor::add(const Record& record) {
    using enum Record::Kind;
    m_now = std::max(m_now, record.at - m_topology.origin);
    switch (record.kind) {
        case Record::Kind::Pool: changePool(record); break;
        case Connections: changeConnections(record); break;
        case Backlog: addBacklog(record); break;
        case Remove: remove(record); break;
        case Purge: purge(placeOf(m_placeOfPool, record.numbers[0])); break;
        case Return: giveBack(record.numbers[0]); break;
        case Processor: break;
        default: addOfThread(record, threadOf(record.thread));
    }
}

void EventReconstructor::addOfThread(const Record& record, Thread& thread) {
    using enum Record::Kind;
    const auto& numbers = record.numbers;
    // A thread that does something else is not waiting any more, whatever became of that record.
    if (thread.wait && record.kind != WaitEnd && record.kind != Worker) endWait(thread, 0);
    if (!thread.levels.empty() && thread.levels.back().borrowing && record.kind != BorrowEnd) {
        // HikariCP submits tasks of its own meanwhile.
        if (record.kind != Start && record.kind != End && record.kind != Leave && record.kind != Borrow)
            return;
        endBorrow(thread, 0);
    }
    switch (record.kind) {
        case Worker: meetWorker(thread, record); break;
        case Hire: hire(thread, record); break;
        case Leave: leave(thread, numbers[1] == 1); break;
        case Submit: submit(thread, record); break;
        case Refuse: refuse(thread); break;
        case SubmitEnd: endSubmit(thread, numbers[0] == 1); break;
        case Start: start(thread, numbers[0]); break;
        case End:
            unwind(thread, 0);
            idle(thread);
            break;
        case Fail:
            if (Level* run = runOf(thread); run != nullptr && run->task->isKnownAs(numbers[0]))
                run->task->threw = true;
            break;
        case Record::Kind::Wait: beginWait(thread, record); break;
        case WaitEnd: endWait(thread, numbers[0]); break;
        case Cancel: cancel(thread, numbers[0], numbers[1] == 1); break;
        case Borrow: beginBorrow(thread, placeOf(m_topology.placeOfSet, numbers[0], true)); break;
        case BorrowEnd: endBorrow(thread, numbers[0]); break;
        default: break;
    }
}

int EventReconstructor::placeOf(const std::map<std::uint32_t, int>& places, std::uint32_t number,
                                bool isUsed) {
    const auto found = places.find(number);
    m_metStranger |= isUsed && number != 0 && found == places.end();
    return found != places.end() ? found->second : -1;
}

EventReconstructor::Thread& EventReconstructor::threadOf(std::uint32_t number) {
    Thread& thread = m_threads[number];
    thread.number = number;
    return thread;
}

void EventReconstructor::changePool(const Record& record) {
    const int place = placeOf(m_placeOfPool, record.numbers[0]);
    if (place < 0 || isGroup(place)) return;
    Pool& pool = m_pools[place];
    RealSettings now = settingsIn(record, m_topology.pools[place].counters);
    if (pool.begunAt == endless && now.state == PoolState::Running)
        return;  // the cast has what it began with
    now.state = std::max(now.state, pool.settings.state);
    const RealSettings before = std::exchange(pool.settings, now);
    m_listener.poolChanged(place, before, now);
    if (before.state == PoolState::Running && now.state != PoolState::Running)
        m_listener.hear(place, event::StateChanged{PoolState::ShuttingDown});
    while (now.dropsQueue && !pool.queue.empty()) dropQueued(pool.queue.front(), Fate::Drained);
    if (before.state != now.state && now.state == PoolState::Terminated)
        m_listener.hear(place, event::StateChanged{now.state});
}

void EventReconstructor::addBacklog(const Record& record) {
    constexpr std::int64_t mostShown = 100'000;  // any more appear as they start
    const int place = placeOf(m_placeOfPool, record.numbers[0]);
    if (place < 0 || isGroup(place) || std::exchange(m_pools[place].hasBacklog, true)) return;
    // The agent may forget a pool and meet it again. The tasks that it then finds there are known already.
    if (m_now - std::min(m_pools[place].begunAt, m_now) > 1s) return;
    for (std::uint32_t count = 0; count < record.numbers[1] && m_backlogs < mostShown; ++count, ++m_backlogs)
        admit(makeEarlierTask(place));
}

void EventReconstructor::employ(Thread& thread, int pool) {
    thread.home = pool;
    thread.id = m_nextThread++;
    ++m_pools[pool].workers;
    m_listener.hear(pool, event::WorkerStarted{thread.id});
}

void EventReconstructor::meetWorker(Thread& thread, const Record& record) {
    const int pool = placeOf(m_placeOfPool, record.numbers[0]);
    if (pool < 0 || thread.home >= 0) return;
    employ(thread, pool);
    if (record.numbers[1] != 1 || !thread.levels.empty() || thread.wait) {
        idle(thread);
        return;
    }
    const TaskPtr task = makeEarlierTask(pool);
    decide(*task, Admission::WakeIdleWorker, countsOf(pool));
    beginRun(thread, task, Runner::Worker, thread.id);
}

void EventReconstructor::hire(Thread& submitter, const Record& record) {
    const int pool = placeOf(m_placeOfPool, record.numbers[0]);
    Thread& worker = threadOf(record.numbers[1]);
    if (pool < 0 || worker.home >= 0) return;
    Level* offer =
        submitter.levels.empty() || submitter.levels.back().runs ? nullptr : &submitter.levels.back();
    if (offer != nullptr && offer->task && offer->task->pool == pool &&
        offer->task->isKnownAs(record.numbers[2]) && reclaim(*offer, submitter)) {
        const PoolCounts counts = countsOf(pool);
        decide(*offer->task,
               counts.workers < m_pools[pool].settings.pool.core ? Admission::StartCoreWorker
                                                                 : Admission::StartExtraWorker,
               counts);
        offer->task->state = State::Handed;
        worker.first = offer->task;
        ++m_pools[pool].busy;
    }
    employ(worker, pool);
    idle(worker);
}

void EventReconstructor::leave(Thread& thread, bool threw) {
    if (threw && !thread.levels.empty() && thread.levels.front().runs)
        thread.levels.front().task->threw = true;
    unwind(thread, 0);
    if (thread.home < 0) return;
    Pool& pool = m_pools[thread.home];
    if (const TaskPtr first = std::exchange(thread.first, nullptr)) {  // its thread could not be started
        --pool.busy;
        if (first->state == State::Handed) seal(*first, Fate::Rejected);
    }
    --pool.workers;
    m_listener.hear(std::exchange(thread.home, -1), event::WorkerLeft{thread.id, false});
}

void EventReconstructor::start(Thread& thread, std::uint32_t hash) {
    unwind(thread, 0);
    if (thread.home < 0) return;
    ++thread.begun;
    TaskPtr task = std::exchange(thread.first, nullptr);
    if (task) {
        --m_pools[thread.home].busy;
    } else {
        task = nextTaskOf(thread.home, hash);
        if (!task->inQueue) admit(task);
        noteOvertaken(*task);
        dequeue(*task);
    }
    if (task->state == State::Over) {  // it was cancelled while it waited
        forget(*task);
    } else {
        beginRun(thread, task, Runner::Worker, thread.id);
    }
}

/// A worker may be quicker to say that it has a task than the submitter is to say that it gave one.
EventReconstructor::TaskPtr EventReconstructor::nextTaskOf(int pool, std::uint32_t hash) {
    TaskPtr task =
        findAlike(hash, [pool](const RealTask& each) { return each.pool == pool && each.inQueue; });
    if (!task)
        task = findAlike(
            hash, [pool](const RealTask& each) { return each.pool == pool && each.state <= State::Blocked; });
    if (task) return task;

    Pool& own = m_pools[pool];
    const auto guessed = std::ranges::find(own.takenByGuess, hash);
    const bool anyWillDo = hash == 0 || guessed != own.takenByGuess.end();
    if (!own.queue.empty() && (anyWillDo || own.queue.front()->hash == 0)) {
        if (guessed != own.takenByGuess.end()) own.takenByGuess.erase(guessed);
        if (own.queue.front()->hash != 0) own.takenByGuess.push_back(own.queue.front()->hash);
        return own.queue.front();
    }
    if (hash != 0) return makeEarlierTask(pool);
    for (const auto& [number, thread] : m_threads) {
        const TaskPtr offered = thread.levels.empty() ? nullptr : thread.levels.back().task;
        if (offered && offered->pool == pool && offered->state == State::Offered) return offered;
    }
    return makeEarlierTask(pool);
}

/// The service may take tasks out of a queue itself, which no hook sees. That shows when later ones pass
/// them.
void EventReconstructor::noteOvertaken(const RealTask& task) {
    constexpr Span longestLapse = 2s;
    Pool& pool = m_pools[task.pool];
    if (!pool.settings.ownQueue.empty() || isGroup(task.pool)) return;
    for (auto ahead = std::make_reverse_iterator(task.inQueue.value_or(pool.queue.begin()));
         ahead != pool.queue.rend() && (*ahead)->overtakenAt == endless; ++ahead)
        (*ahead)->overtakenAt = m_now;
    while (pool.queue.front().get() != &task && pool.queue.front()->overtakenAt < m_now - longestLapse)
        dropQueued(pool.queue.front(), pool.queue.front()->hash == 0 ? Fate::Cancelled : Fate::Discarded);
}

void EventReconstructor::beginRun(Thread& thread, const TaskPtr& task, Runner runner, ThreadId shownAs) {
    task->state = State::Running;
    task->runner = runner;
    task->thread = shownAs;
    task->started = m_now;
    task->beside = m_pools[task->pool].busy;
    if (runner == Runner::Worker) ++m_pools[task->pool].busy;
    m_listener.hear(task->pool, event::Started{task->id, shownAs, runner});
    const bool isLoop = thread.levels.empty() && shownAs == thread.id &&
                        m_topology.loops.contains({thread.number, thread.begun});
    Level& run = thread.levels.emplace_back();
    run.task = task;
    run.shownAs = shownAs;
    run.runs = true;
    run.isLoop = isLoop;
    resumeWork(run, m_now);
}

void EventReconstructor::endRun(Thread& thread) {
    constexpr Span promptly = 20ms;
    Level& run = thread.levels.back();
    RealTask& task = *run.task;
    stopWork(run);
    leakLoans(run);
    const bool wasInterrupted = task.interruptedAt != endless && m_now - task.interruptedAt < promptly;
    if (CallFacts* facts = factsOf(task);
        facts != nullptr && task.interruptedAt != endless && !wasInterrupted)
        ++facts->ignoredInterrupt;
    if (task.threw && run.lastFailed != nullptr && !run.hasGoneOn) ++run.lastFailed->failedToo;
    if (task.runner == Runner::Worker) --m_pools[task.pool].busy;
    PoolActivity& done = m_pools[task.pool].done;
    ++done.ended;
    done.heldByEnded = after(done.heldByEnded, m_now - task.started);
    done.longestEnded = std::max(done.longestEnded, m_now - task.started);
    seal(task, wasInterrupted ? Fate::Interrupted : task.threw ? Fate::Failed : Fate::Completed);
    reportOps(run);
    if (task.pool == m_topology.borrowers) {
        m_idleStandIns.push_back(run.shownAs);
        m_listener.hear(task.pool, event::WorkerIdle{run.shownAs, endless});
    }
    thread.levels.pop_back();
}

void EventReconstructor::unwind(Thread& thread, std::size_t levels) {
    while (thread.levels.size() > levels) {
        if (thread.levels.back().runs) {
            endRun(thread);
        } else {
            endOffer(thread, false);
        }
    }
}

void EventReconstructor::idle(Thread& thread) {
    if (thread.home < 0 || thread.first || !m_pools[thread.home].queue.empty()) return;
    const Pool& pool = m_pools[thread.home];
    const bool mayTimeOut = pool.settings.pool.allowCoreTimeout || pool.workers > pool.settings.pool.core;
    m_listener.hear(
        thread.home,
        event::WorkerIdle{thread.id, mayTimeOut ? after(m_now, pool.settings.pool.keepAlive) : endless});
}

std::vector<PoolActivity> EventReconstructor::activity() const {
    std::vector<PoolActivity> pools;
    for (const Pool& pool : m_pools) {
        PoolActivity& own = pools.emplace_back(pool.done);
        const PoolSettings& settings = pool.settings.pool;
        const bool grows = settings.queue != unbounded || settings.growth == Growth::ThreadsFirst;
        own.workers = pool.workers;
        own.queued = std::ssize(pool.queue);
        own.mostWorkers = std::max(grows ? settings.max : settings.core, pool.workers);
        own.servesRequests = pool.settings.servesRequests;
    }
    for (const auto& [number, thread] : m_threads) {
        const auto isOnWorker = [](const Level& level) {
            return level.runs && level.task->runner == Runner::Worker;
        };
        const auto run = std::ranges::find_if(thread.levels, isOnWorker);
        if (run == thread.levels.end() || run->isLoop) continue;
        const RealTask& task = *run->task;
        PoolActivity::OpenTask open{
            .started = task.started,
            .isFromBefore = task.hash == 0 && task.started == task.due && task.pool != m_topology.borrowers,
            .hasEndedPeers = task.source >= 0 && m_outline.sources[task.source].calls[task.call].done > 0,
            .waits = thread.wait || thread.levels.back().borrowing || !thread.levels.back().runs};
        for (const HeldLoan& loan : run->loans)
            open.shareOfConnections += 1.0 / m_sets[m_loans.at(loan.connection).set].settings.size;
        pools[task.pool].open.push_back(open);
    }
    return pools;
}

void EventReconstructor::finish() {
    for (auto& [number, thread] : m_threads) {
        noteOpenWait(thread);
        for (Level& run : thread.levels) {
            if (!run.runs) continue;
            stopWork(run);
            run.task->isWhole = false;
            reportOps(run);
        }
    }
}

}  // namespace poolscope
