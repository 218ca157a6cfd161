#include "poolscope/pool/future.h"

#include "poolscope/pool/pool_core.h"

namespace poolscope {

bool FutureBase::cancel(bool interrupt) const {
    const Lock lock(m_pool->m_mutex);
    return m_pool->m_ledger.cancel(*m_task, interrupt);
}

bool FutureBase::isCancelled() const {
    const Lock lock(m_pool->m_mutex);
    return Ledger::isCancelled(*m_task);
}

bool FutureBase::isDone() const {
    const Lock lock(m_pool->m_mutex);
    return Ledger::isAnswered(*m_task);
}

Fate FutureBase::fate() const {
    const Lock lock(m_pool->m_mutex);
    return Ledger::fateOf(*m_task);
}

WaitEnd FutureBase::wait(Span timeout, Interrupts interrupts) const {
    const Instant deadline = timeout == endless ? endless : after(m_pool->m_runtime.now(), timeout);
    const Lock lock(m_pool->m_mutex);
    return m_pool->m_ledger.await(*m_task, deadline, interrupts);
}

void FutureBase::awaitSuccess(Span timeout) const {
    const WaitEnd end = wait(timeout);
    if (end == WaitEnd::TimedOut) throw TimeoutError();
    if (end == WaitEnd::Interrupted) throw Interrupted();
    const Lock lock(m_pool->m_mutex);
    if (Ledger::isCancelled(*m_task)) throw CancelledError();
    if (const std::exception_ptr error = Ledger::errorOf(*m_task)) std::rethrow_exception(error);
}

}  // namespace poolscope
