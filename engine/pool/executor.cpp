#include "poolscope/pool/executor.h"

#include "poolscope/pool/pool_core.h"

namespace poolscope {

Executor::Executor(Runtime& runtime, const PoolSettings& settings, PolicyChain policies,
                   PoolListener* listener)
    : m_storage(detail::TaskStorage::make(runtime.threading())),
      m_core(std::make_shared<PoolCore>(runtime, settings, std::move(policies), listener)) {
    if (!settings.prestart) return;
    std::exception_ptr failure;
    try {
        m_core->change({.prestart = true});
        return;
    } catch (...) {
        failure = std::current_exception();
    }
    m_core->close();  // This waits for the workers that did start, so it must be outside the handler.
    std::rethrow_exception(failure);
}

Executor::~Executor() {
    m_core->close();
}

bool Executor::executeUnsettled(TaskPtr task) {
    return m_core->execute(std::move(task));
}

bool Executor::execute(TaskPtr task) {
    const bool accepted = executeUnsettled(std::move(task));
    m_core->m_runtime.settle();
    return accepted;
}

void Executor::change(const PoolChange& change) {
    m_core->change(change);
}

void Executor::setPolicies(PolicyChain policies) {
    m_core->setPolicies(std::move(policies));
}

void Executor::setUncaughtHandler(UncaughtHandler handler) {
    m_core->setUncaughtHandler(std::move(handler));
}

void Executor::redeliverEvery(Span period) {
    m_core->redeliverEvery(period);
}

void Executor::purge() {
    m_core->purge();
}

void Executor::shutdown() {
    m_core->shutdown(false);
}

void Executor::shutdownNow() {
    m_core->shutdown(true);
}

bool Executor::awaitTermination(Span timeout) {
    const WaitEnd end = m_core->awaitTermination(after(m_core->m_runtime.now(), timeout), false);
    if (end == WaitEnd::Interrupted) throw Interrupted();
    return end == WaitEnd::Woken;
}

PoolCounts Executor::counts() const {
    const Lock lock(m_core->m_mutex);
    return m_core->counts();
}

PoolSettings Executor::settings() const {
    const Lock lock(m_core->m_mutex);
    return m_core->m_settings;
}

Instant Executor::nextUsefulChore() const {
    return m_core->nextUsefulChore();
}

}  // namespace poolscope
