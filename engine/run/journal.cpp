#include "poolscope/run/journal.h"

#include "poolscope/run/visit.h"
#include "poolscope/runtime/scope_exit.h"

namespace poolscope {
namespace {

constexpr std::size_t cacheSizedBatch = 256;

}  // namespace

Journal::Journal(PacedRuntime& runtime, EventSink sink, Delivery delivery)
    : m_runtime(runtime),
      m_sink(std::move(sink)),
      m_delivery(delivery),

      m_mutex(runtime.threading()) {
    renewMemoryReserve();
}

void Journal::onEvent(Instant at, const PoolEvent& event) {
    visitInline([&](const auto& what) { append(at, what); }, event);
}

void Journal::makeRoom() {
    if (m_delivery == Delivery::AlsoWhenFull) deliverLocked();
    m_pending.reserve(std::max(cacheSizedBatch, 2 * m_pending.size()));
}

void Journal::deliverLocked() {
    const ScopeExit clear([this] {
        m_mutex.assertHeld();
        m_pending.clear();
    });
    m_sink(m_pending);
}

Instant Journal::flush() {
    Instant complete{};
    {
        const Lock lock(m_mutex);
        complete = m_latest = m_runtime.now();
        if (m_delivery == Delivery::AlsoWhenFull) deliverLocked();
        m_requested.swap(m_pending);
    }
    // Without the lock, so that a slow reader does not hold up the pool.
    if (!m_requested.empty()) m_sink(m_requested);
    m_requested.clear();
    return complete;
}

void Journal::close() {
    const Lock lock(m_mutex);
    m_sink = [](std::span<const RunEvent>) {};
}

void Journal::haltOnTooMany() {
    m_tooManyWait = true;
    m_runtime.halt();
}

bool Journal::tooManyWait() const {
    const Lock lock(m_mutex);
    return m_tooManyWait;
}

}  // namespace poolscope
