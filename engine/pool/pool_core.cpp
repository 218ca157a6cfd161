// This file has admission, a worker's life and refusal, under the names used by Java's ThreadPoolExecutor.
// The rule of admission itself is in admission.cpp.

#include "poolscope/pool/pool_core.h"

#include <system_error>

#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

PoolCore::PoolCore(Runtime& runtime, const PoolSettings& settings, PolicyChain policies,
                   PoolListener* listener)
    : ExecutorCore(runtime, listener),
      m_settings(settings),
      m_policies(std::make_shared<const PolicyChain>(std::move(policies))),
      m_crew(runtime, m_tasks),
      m_housekeeper(runtime, m_mutex) {
    requireValid(settings);
    m_queue.setOrder(settings.order);
}

// Admission

bool PoolCore::execute(TaskPtr task) {
    std::shared_ptr<const PolicyChain> policies;
    {
        const Lock lock(m_mutex);
        m_tasks.open(*task);
        try {
            if (admit(task)) return true;
        } catch (const std::system_error&) {  // No thread could be started for the task.
            m_tasks.drop(*task, Fate::Rejected);
            throw;
        }
        policies = m_policies;
    }
    return reject(std::move(task), *policies);
}

/// Takes the task and returns true, or returns false. Throws if the system refuses the task a thread.
bool PoolCore::admit(TaskPtr& task) {
    const Admission step = decideAdmission(counts(), m_settings);
    m_tasks.report(event::Decided{task->id(), step, counts()});
    switch (step) {
        case Admission::StartCoreWorker:
        case Admission::StartExtraWorker: addWorker(task); break;
        case Admission::WakeIdleWorker:
            // With no lag the task would leave the queue at once, so it skips the queue.
            if (m_settings.queue == 0 || m_settings.workerLag == Span{}) {
                m_crew.handToIdle(std::move(task), /*handOff=*/m_settings.queue == 0);
            } else {
                enqueue(std::move(task));
            }
            break;
        case Admission::Enqueue:
            if (m_crew.size() == 0) addWorker(/*first=*/nullptr);  // Otherwise nobody would take the task.
            enqueue(std::move(task));
            break;
        case Admission::AskPolicy: return false;
    }
    return true;
}

PoolCounts PoolCore::counts() const {
    return {m_crew.size(), m_crew.idleCount(), m_queue.size(), m_state};
}

// A worker's life

void PoolCore::addWorker(TaskPtr first) {
    m_crew.hire(std::move(first), [self = shared(this)](Worker& worker) { self->runWorker(worker); });
}

void PoolCore::runWorker(Worker& worker) {
    const Lock lock(m_mutex);
    worker.thread = &m_runtime.current();
    bool completedAbruptly = false;
    // This also runs when the runtime is torn down, so that nobody wakes a thread that is gone.
    const ScopeExit leave([&] { processWorkerExit(worker, completedAbruptly); });

    while (TaskPtr task = getTask(worker)) {
        // An interrupt meant for the last task must not reach this one, unless the pool is stopping.
        worker.thread->interrupted.store(m_stopping, std::memory_order_relaxed);
        worker.busySince = m_runtime.now();
        watchForStuck(worker);
        m_tasks.run(*task, Runner::Worker, *worker.thread);
        worker.busySince = endless;
        completedAbruptly = task->isBare() && TaskKeeper::fateOf(*task) == Fate::Failed;
        if (completedAbruptly) m_tasks.report(event::Uncaught{task->id(), worker.thread->id});
        {
            const Unlock unlocked(m_mutex);
            task.reset();  // The task's destructor may call the pool.
        }
        if (completedAbruptly) return;
        if (!worker.writtenOff) lag(worker);
    }
}

/// Waits for the worker's next task. Null means that the worker is to leave.
TaskPtr PoolCore::getTask(Worker& worker) {
    bool timedOut = false;
    while (!worker.handed) {
        if (worker.writtenOff || m_crew.size() > m_settings.max) return nullptr;
        if (!m_queue.empty()) {
            TaskPtr task = dequeue();
            enqueueBlocked();
            return task;
        }
        if (!m_blocked.empty()) return answerFirstBlocked(/*admitted=*/true);
        if (m_state != PoolState::Running || (timedOut && mayTimeOut())) return nullptr;
        timedOut = waitIdle(worker);
    }
    return std::move(worker.handed);
}

bool PoolCore::mayTimeOut() const {
    return m_settings.allowCoreTimeout || m_crew.size() > m_settings.core;
}

/// Returns true if the keep-alive ran out.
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

/// Waits for the time that a worker needs to reach the queue.
void PoolCore::lag(Worker& worker) {
    if (m_settings.workerLag == Span{}) return;
    const Instant until = after(m_runtime.now(), m_settings.workerLag);
    m_tasks.report(event::WorkerLags{until, worker.id, worker.handed != nullptr});
    m_runtime.waitFor(false, m_mutex, until, Interrupts::Ignored);
}

void PoolCore::processWorkerExit(Worker& worker, bool completedAbruptly) {
    m_mutex.assertHeld();
    m_crew.dismiss(worker);
    const bool hasWork = m_state == PoolState::Running || !m_queue.empty();
    try {
        if (completedAbruptly && hasWork && m_crew.size() < m_settings.max) addWorker(nullptr);
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the next task will try again.
    }
    wakeForQueue();  // The worker may have been woken for a task that it now leaves in the queue.
    noteThreadEnded();
}

// Refusal

/// As in Java, this only hands the task to the policies. It asks each in turn, without the lock, until one
/// settles what becomes of the task. Returns false if the submitter is to get an error.
bool PoolCore::reject(TaskPtr task, const PolicyChain& policies) {
    Refusal refusal(*this, std::move(task));
    for (const PolicyPtr& policy : policies) {
        {
            const Lock lock(m_mutex);
            m_tasks.report(event::PolicyAsked{refusal.task().id(), policy->name()});
        }
        try {
            policy->handle(refusal);
        } catch (const Abandoned&) {
            throw;
        } catch (...) {
            if (!refusal.settled()) refusal.reject();  // The submitter gets the policy's error instead.
            throw;
        }
        if (refusal.settled()) break;
    }
    if (!refusal.settled()) refusal.reject();

    const Lock lock(m_mutex);
    enqueueBlocked();  // A policy may have evicted more tasks than it put back.
    return !refusal.rejected();
}

// The queue, and the submitters that wait for room in it

void PoolCore::enqueue(TaskPtr task) {
    const int priority = task->priority();
    m_tasks.noteEnqueued(*task);
    m_queue.push(std::move(task), priority);
    wakeForQueue();
}

/// Wakes an idle worker without handing it a task, so that it looks in the queue.
void PoolCore::wakeForQueue() {
    if (m_crew.idleCount() > 0 && !m_queue.empty()) m_crew.handToIdle(nullptr, /*handOff=*/false);
}

TaskPtr PoolCore::dequeue() {
    TaskPtr task = m_queue.pop();
    m_tasks.noteDequeued(*task);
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
    while (!m_blocked.empty() && m_queue.size() < m_settings.queue)
        enqueue(answerFirstBlocked(/*admitted=*/true));
}

}  // namespace poolscope
