#include "poolscope/pool/pool_core.h"

#include <system_error>
#include <utility>

#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

namespace {

/// For the pool's own threads, which have nobody to throw to. False if the system refused a thread.
bool granted(const std::function<void()>& startThread) {
    try {
        startThread();
        return true;
    } catch (const std::system_error&) {
        return false;
    }
}

}  // namespace

PoolCore::PoolCore(Runtime& runtime, const PoolSettings& settings, PolicyChain policies,
                   PoolListener* listener)
    : m_runtime(runtime),
      m_mutex(runtime.threading()),
      m_settings(settings),
      m_policies(std::make_shared<const PolicyChain>(std::move(policies))),
      m_ledger(runtime, m_mutex, listener),
      m_crew(runtime, m_ledger),
      m_housekeeper(runtime, m_mutex) {
    requireValid(settings);
    m_queue.setOrder(settings.order);
}

// Admission

bool PoolCore::execute(TaskPtr task) {
    std::shared_ptr<const PolicyChain> policies;
    {
        const Lock lock(m_mutex);
        m_ledger.open(*task);
        try {
            if (admit(task)) return true;
        } catch (const std::system_error&) {  // no thread could be started for it
            m_ledger.drop(*task, Fate::Rejected);
            throw;
        }
        policies = m_policies;
    }
    return askPolicies(std::move(task), *policies);
}

PoolCounts PoolCore::counts() const {
    return {m_crew.size(), m_crew.idleCount(), m_queue.size(), m_state};
}

/// Takes the task, unless it returns false or the system refuses it a thread.
bool PoolCore::admit(TaskPtr& task) {
    const PoolCounts before = counts();
    const Admission step = decideAdmission(before, m_settings);
    m_ledger.report(event::Decided{task->id(), step, before});
    switch (step) {
        case Admission::StartCoreWorker:
        case Admission::StartExtraWorker: startWorker(task); break;
        case Admission::WakeIdleWorker:
            if (m_settings.queue == 0 || m_settings.workerLag == Span{}) {
                m_crew.handToIdle(std::move(task), m_settings.queue == 0);
            } else {
                enqueue(std::move(task));
            }
            break;
        case Admission::Enqueue:
            if (m_crew.size() == 0) startWorker(nullptr);
            enqueue(std::move(task));
            break;
        case Admission::AskPolicy: return false;
    }
    return true;
}

void PoolCore::enqueue(TaskPtr task) {
    const int priority = task->priority();
    m_ledger.noteEnqueued(*task);
    m_queue.push(std::move(task), priority);
    wakeForQueue();
}

void PoolCore::wakeForQueue() {
    if (m_crew.idleCount() > 0 && !m_queue.empty()) m_crew.handToIdle(nullptr, false);
}

TaskPtr PoolCore::dequeue() {
    TaskPtr task = m_queue.pop();
    m_ledger.noteDequeued(*task);
    return task;
}

TaskPtr PoolCore::answerFirstBlocked(bool admitted) {
    BlockedSubmitter& first = *m_blocked.front();
    m_blocked.pop_front();
    first.answered = true;
    first.admitted = admitted;
    m_runtime.unpark(*first.thread);
    return first.task;
}

void PoolCore::enqueueBlocked() {
    while (!m_blocked.empty() && m_queue.size() < m_settings.queue) enqueue(answerFirstBlocked(true));
}

bool PoolCore::askPolicies(TaskPtr task, const PolicyChain& policies) {
    Refusal refusal(*this, std::move(task));
    for (const PolicyPtr& policy : policies) {
        {
            const Lock lock(m_mutex);
            m_ledger.report(event::PolicyAsked{refusal.task().id(), policy->name()});
        }
        try {
            policy->handle(refusal);
        } catch (const Abandoned&) {
            throw;
        } catch (...) {
            if (!refusal.settled()) refusal.reject();  // the submitter gets this error instead
            throw;
        }
        if (refusal.settled()) break;
    }
    if (!refusal.settled()) refusal.reject();
    const Lock lock(m_mutex);
    enqueueBlocked();  // a policy may have evicted more than it put back
    return !refusal.rejected();
}

// Workers

void PoolCore::startWorker(TaskPtr first) {
    m_crew.hire(std::move(first), [self = shared_from_this()](Worker& worker) { self->work(worker); });
}

void PoolCore::work(Worker& worker) {
    TaskPtr spent;  // freed when the lock is next let go
    const Lock lock(m_mutex);
    worker.thread = &m_runtime.current();
    while (TaskPtr task = nextTask(worker)) {
        // An interrupt meant for the last task must not reach this one, unless the pool is stopping.
        worker.thread->interrupted.store(m_stopping, std::memory_order_relaxed);
        worker.busySince =
            m_ledger.isHeard() || m_settings.replaceStuckAfter != endless ? m_ledger.now() : untimed;
        if (m_settings.replaceStuckAfter != endless &&
            !m_housekeeper.looksBy(after(worker.busySince, m_settings.replaceStuckAfter))) {
            remindHousekeeper();
        }
        m_ledger.run(*task, Runner::Worker, *worker.thread, std::exchange(spent, {}));
        worker.busySince = endless;
        spent = std::move(task);
        lag(worker);
        if (m_queue.empty()) {
            const Unlock unlocked(m_mutex);
            spent.reset();
        }
    }
    m_crew.dismiss(worker);
    wakeForQueue();  // it may have been woken for a task that it now leaves there
    noteThreadEnded();
}

/// Waits for the worker's next task. Null means that the worker is to leave.
TaskPtr PoolCore::nextTask(Worker& worker) {
    bool timedOut = false;
    while (!worker.handed) {
        if (worker.writtenOff || m_crew.size() > m_settings.max) return nullptr;
        if (!m_queue.empty()) {
            TaskPtr task = dequeue();
            enqueueBlocked();
            return task;
        }
        if (!m_blocked.empty()) return answerFirstBlocked(true);
        if (m_state != PoolState::Running || (timedOut && mayTimeOut())) return nullptr;
        timedOut = waitIdle(worker);
    }
    return std::move(worker.handed);
}

bool PoolCore::mayTimeOut() const {
    return m_settings.allowCoreTimeout || m_crew.size() > m_settings.core;
}

/// True if the keep-alive ran out.
bool PoolCore::waitIdle(Worker& worker) {
    const Instant deadline = mayTimeOut() ? after(m_runtime.now(), m_settings.keepAlive) : endless;
    m_crew.beginIdle(worker, deadline);
    bool timedOut = false;
    while (worker.idle && !worker.lookAgain && !timedOut) {
        timedOut = m_runtime.parkUnlocked(m_mutex, deadline, Timer::Background) == WaitEnd::TimedOut;
    }
    const bool wokenForTask = !worker.idle;
    m_crew.endIdle(worker);
    if (wokenForTask) lag(worker);
    return timedOut && !worker.lookAgain;
}

void PoolCore::lag(Worker& worker) {
    if (m_settings.workerLag == Span{}) return;
    const Instant until = after(m_runtime.now(), m_settings.workerLag);
    m_ledger.report(event::WorkerLags{until, worker.id, worker.handed != nullptr});
    m_runtime.waitFor(false, m_mutex, until, Interrupts::Ignored);
}

// Changes and shutdown

void PoolCore::change(const PoolChange& change) {
    const Lock lock(m_mutex);
    const PoolSettings old = m_settings;
    requireValid(changed(old, change));
    m_settings = changed(old, change);
    if (m_settings.replaceStuckAfter != endless) m_crew.timeTheUntimed();
    m_queue.setOrder(m_settings.order);
    if (m_settings.order != old.order) m_ledger.report(event::Reordered{m_settings.order});

    const int workers = m_crew.size();
    if ((change.core && workers > m_settings.core) || (change.max && workers > m_settings.max) ||
        m_settings.keepAlive < old.keepAlive || (m_settings.allowCoreTimeout && !old.allowCoreTimeout)) {
        m_crew.rouseIdle();
    }
    enqueueBlocked();
    int wanted = std::min({m_settings.core - old.core, m_queue.size(), m_settings.core - workers});
    if (change.prestart.value_or(false) && m_state == PoolState::Running) wanted = m_settings.core - workers;
    for (; wanted > 0; --wanted) startWorker(nullptr);
    if (m_settings.replaceStuckAfter != old.replaceStuckAfter) remindHousekeeper();
}

void PoolCore::setPolicies(PolicyChain policies) {
    auto chain = std::make_shared<const PolicyChain>(std::move(policies));
    const Lock lock(m_mutex);
    m_policies.swap(chain);
}

void PoolCore::purge() {
    std::vector<TaskPtr> purged;  // destroyed after the lock is let go
    const Lock lock(m_mutex);
    purged = m_queue.extractIf([](const TaskPtr& task) { return Ledger::isCancelled(*task); });
    m_ledger.report(event::Purged{static_cast<int>(purged.size())});
    enqueueBlocked();
}

void PoolCore::shutdown(bool now) {
    std::vector<TaskPtr> drained;
    std::vector<TaskPtr> cancelled;
    {
        const Lock lock(m_mutex);
        if (m_state == PoolState::Running) {
            m_state = PoolState::ShuttingDown;
            m_ledger.report(event::StateChanged{m_state});
        }
        while (!m_blocked.empty()) answerFirstBlocked(false);
        m_nextRedelivery = endless;
        if (now) {
            m_stopping = true;
            m_crew.interruptAll();
            while (!m_queue.empty()) {
                TaskPtr task = dequeue();
                (m_ledger.seal(*task, Fate::Drained) ? drained : cancelled).push_back(std::move(task));
            }
        }
        m_crew.rouseIdle();
        noteThreadEnded();
    }
    for (const TaskPtr& task : drained) Ledger::dropWork(*task);
}

void PoolCore::noteThreadEnded() {
    if (m_state == PoolState::Running || m_crew.size() > 0) return;
    if (!m_terminated) {
        m_terminated = true;
        m_state = PoolState::Terminated;
        m_ledger.report(event::StateChanged{m_state});
        if (m_housekeeper.alive()) remindHousekeeper();  // so that it leaves
    }
    m_threadsGone = !m_crew.hasThreads() && m_extraThreads == 0;
    for (Thread* waiter : m_awaitingTermination) m_runtime.unpark(*waiter);
}

WaitEnd PoolCore::awaitTermination(Instant deadline, bool everyThread) {
    const Lock lock(m_mutex);
    Thread& self = m_runtime.current();
    m_awaitingTermination.push_back(&self);
    const ScopeExit leave([&] {
        m_mutex.assertHeld();
        std::erase(m_awaitingTermination, &self);
    });
    return m_runtime.waitFor(everyThread ? m_threadsGone : m_terminated, m_mutex, deadline,
                             everyThread ? Interrupts::Ignored : Interrupts::Heeded);
}

// Timed chores: writing off stuck workers, and redelivery

void PoolCore::remindHousekeeper() {
    const auto chores = [self = shared_from_this()] {
        self->m_mutex.assertHeld();
        return self->doChores();
    };
    // If it is refused, it is asked for again with the next chore.
    granted([&] {
        m_mutex.assertHeld();
        m_housekeeper.remind(chores);
    });
}

Instant PoolCore::doChores() {
    while (nextWriteOff() <= m_runtime.now()) {
        Worker& stuck = *m_crew.longestOnTask();
        const auto replace = [this] {
            m_mutex.assertHeld();
            startWorker(nullptr);
        };
        m_crew.writeOff(stuck);
        if (m_crew.size() < m_settings.max && !granted(replace)) m_crew.reinstate(stuck);
    }
    if (m_nextRedelivery <= m_runtime.now()) redeliver();
    return std::min(nextWriteOff(), m_nextRedelivery);
}

Instant PoolCore::nextWriteOff() {
    if (m_settings.replaceStuckAfter == endless) return endless;
    const Worker* longest = m_crew.longestOnTask();
    return longest != nullptr ? after(longest->busySince, m_settings.replaceStuckAfter) : endless;
}

void PoolCore::redeliver() {
    while (!m_parked.empty() && m_state == PoolState::Running) {
        const bool cancelled = Ledger::isCancelled(*m_parked.front());
        if (!cancelled && decideAdmission(counts(), m_settings) == Admission::AskPolicy) break;
        TaskPtr task = std::move(m_parked.front());
        m_parked.pop_front();
        m_ledger.unpark(*task);
        if (cancelled) {
            m_ledger.drop(*task, Fate::Cancelled);
        } else if (!granted([&] {
                       m_mutex.assertHeld();
                       admit(task);
                   })) {
            m_ledger.park(*task);
            m_parked.push_back(std::move(task));
            break;
        }
        const Unlock unlocked(m_mutex);
        task.reset();
        m_runtime.settle();
    }
    scheduleRedelivery();
}

void PoolCore::scheduleRedelivery() {
    const bool wanted = !m_parked.empty() && m_redeliverEvery != endless && m_state == PoolState::Running;
    m_nextRedelivery =
        wanted ? after(m_runtime.now() / m_redeliverEvery * m_redeliverEvery, m_redeliverEvery) : endless;
}

Instant PoolCore::nextUsefulChore() {
    const Lock lock(m_mutex);
    const bool tasksWait = !m_queue.empty() || !m_blocked.empty() || m_nextRedelivery != endless;
    const bool canRedeliver =
        !m_parked.empty() && (Ledger::isCancelled(*m_parked.front()) ||
                              decideAdmission(counts(), m_settings) != Admission::AskPolicy);
    return std::min(tasksWait ? nextWriteOff() : endless, canRedeliver ? m_nextRedelivery : endless);
}

}  // namespace poolscope
