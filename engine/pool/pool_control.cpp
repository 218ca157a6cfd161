// This file has the functions that change a pool and shut it down.

#include <algorithm>

#include "poolscope/pool/pool_core.h"
#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

void PoolCore::change(const PoolChange& change) {
    const Lock lock(m_mutex);
    const PoolSettings old = m_settings;
    requireValid(changed(old, change));
    m_settings = changed(old, change);
    m_queue.setOrder(m_settings.order);
    if (m_settings.order != old.order) m_tasks.report(event::Reordered{m_settings.order});

    const int workers = m_crew.size();
    if ((change.core && workers > m_settings.core) || (change.max && workers > m_settings.max) ||
        m_settings.keepAlive < old.keepAlive || (m_settings.allowCoreTimeout && !old.allowCoreTimeout)) {
        m_crew.rouseIdle();
    }
    enqueueBlocked();
    int wanted = std::min({m_settings.core - old.core, m_queue.size(), m_settings.core - workers});
    if (change.prestart.value_or(false) && m_state == PoolState::Running) wanted = m_settings.core - workers;
    for (; wanted > 0; --wanted) addWorker(nullptr);
    if (m_settings.replaceStuckAfter != old.replaceStuckAfter) remindHousekeeper();
}

void PoolCore::setPolicies(PolicyChain policies) {
    auto chain = std::make_shared<const PolicyChain>(std::move(policies));
    const Lock lock(m_mutex);
    m_policies.swap(chain);
}

void PoolCore::setUncaughtHandler(UncaughtHandler handler) {
    auto shared = handler ? std::make_shared<const UncaughtHandler>(std::move(handler)) : nullptr;
    const Lock lock(m_mutex);
    m_uncaughtHandler.swap(shared);
}

void PoolCore::reportUncaught(const std::exception_ptr& error) {
    std::shared_ptr<const UncaughtHandler> handler;
    {
        const Lock lock(m_mutex);
        handler = m_uncaughtHandler;
    }
    if (handler) (*handler)(error);
}

void PoolCore::purge() {
    std::vector<TaskPtr> purged;  // This comes first so that the tasks are destroyed after the unlock.
    const Lock lock(m_mutex);
    purged = m_queue.extractIf([](const TaskPtr& task) { return TaskKeeper::isCancelled(*task); });
    m_tasks.report(event::Purged{static_cast<int>(purged.size())});
    enqueueBlocked();
}

void PoolCore::shutdown(bool now) {
    std::vector<TaskPtr> drained;
    std::vector<TaskPtr> cancelled;
    {
        const Lock lock(m_mutex);
        if (m_state == PoolState::Running) {
            m_state = PoolState::ShuttingDown;
            m_tasks.report(event::StateChanged{m_state});
        }
        while (!m_blocked.empty()) answerFirstBlocked(false);
        m_nextRedelivery = endless;
        if (now) {
            m_stopping = true;
            m_crew.interruptAll();
            while (!m_queue.empty()) {
                TaskPtr task = dequeue();
                (m_tasks.seal(*task, Fate::Drained) ? drained : cancelled).push_back(std::move(task));
            }
        }
        m_crew.rouseIdle();
        noteThreadEnded();
    }
    for (const TaskPtr& task : drained) TaskKeeper::dropWork(*task);
}

void PoolCore::close() noexcept {
    try {
        if (m_runtime.abandoned()) return;
        shutdown(false);
        awaitTermination(endless, true);
    } catch (...) {
        const Lock lock(m_mutex);
        m_tasks.forgetListener();
    }
}

void PoolCore::noteThreadEnded() {
    if (m_state == PoolState::Running || m_crew.size() > 0) return;
    if (!m_terminated) {
        m_terminated = true;
        m_state = PoolState::Terminated;
        m_tasks.report(event::StateChanged{m_state});
        if (m_housekeeper.alive()) remindHousekeeper();  // The reminder makes the housekeeper leave.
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

}  // namespace poolscope
