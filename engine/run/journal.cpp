#include "poolscope/run/journal.h"

#include "poolscope/run/visit.h"

namespace poolscope {
namespace {

constexpr std::size_t cacheSizedBatch = 256;

}  // namespace

Journal::Journal(PacedRuntime& runtime, EventSink sink, Delivery delivery)
    : m_runtime(runtime),
      m_sink(std::move(sink)),
      m_delivery(delivery),
      m_batchSize(delivery == Delivery::AlsoWhenFull ? cacheSizedBatch
                                                     : std::numeric_limits<std::size_t>::max()),
      m_mutex(runtime.threading()) {}

void Journal::onEvent(const PoolEvent& event) {
    visitInline([this](const auto& what) { record(what); }, event);
}

void Journal::deliverLocked() {
    m_sink(m_pending);
    m_pending.clear();
}

Instant Journal::flush() {
    Instant complete{};
    {
        const Lock lock(m_mutex);
        complete = m_runtime.now();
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
