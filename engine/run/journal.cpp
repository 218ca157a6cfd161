#include "poolscope/run/journal.h"

#include <algorithm>
#include <thread>
#include <utility>

#include "poolscope/events/event_facts.h"
#include "poolscope/events/visit.h"
#include "poolscope/run/relay.h"
#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

Journal::Journal(PacedRuntime& runtime, EventSink sink, Delivery delivery, std::int64_t mostWaiting)
    : m_runtime(runtime),
      m_sink(std::move(sink)),
      m_delivery(delivery),
      m_mutex(runtime.threading()),
      m_mostWaiting(mostWaiting) {
    renewMemoryReserve();
    if (delivery == Delivery::OnAnotherCore && std::thread::hardware_concurrency() > 1)
        m_relay = std::make_unique<Relay>(m_sink);
}

Journal::~Journal() = default;

class Journal::Listener final : public PoolListener {
public:
    Listener(Journal& journal, NodeId pool, NodeId resource)
        : m_journal(journal), m_pool(pool), m_resource(resource) {}

    // Once this is inlined into the pool, only one kind of event is left at each place. That makes a run on
    // the virtual clock about 5 % faster.
    [[gnu::flatten, gnu::always_inline]] void onEvent(Instant at, const PoolEvent& event) override {
        if (!m_journal.needsNoCare()) [[unlikely]]
            return takeWithCare(at, event);
        visitInline([&](const auto& what) { m_journal.put(at, asInStream(what), m_pool, m_resource); },
                    event);
    }

private:
    [[gnu::noinline]] void takeWithCare(Instant at, const PoolEvent& event) {
        visitInline(
            [&](const auto& what) { m_journal.appendWithCare(at, asInStream(what), m_pool, m_resource); },
            event);
    }

    Journal& m_journal;
    NodeId m_pool;
    NodeId m_resource;
};

std::unique_ptr<PoolListener> Journal::listenerFor(NodeId pool, NodeId resource) {
    return std::make_unique<Listener>(*this, pool, resource);
}

CatalogueIndex Journal::announce(Announcement announcement) {
    const Lock lock(m_mutex);
    m_announced.push_back(std::move(announcement));
    return m_announcements++;
}

void Journal::makeRoom() {
    if (m_delivery != Delivery::OnRequestOnly) deliverLocked();
    m_pending.reserve(std::max(m_relay ? Relay::eventsInParcel : Relay::eventsInBatch, 2 * m_pending.size()));
}

void Journal::deliverLocked() {
    const ScopeExit clear([this] {
        m_mutex.assertHeld();
        m_announced.clear();
        m_pending.clear();
    });
    if (m_relay) {
        m_relay->take(m_announced, m_pending);
    } else {
        m_sink({m_announced, m_pending});
    }
}

Instant Journal::flush(Deadline deadline) {
    constexpr std::size_t atOnce = 4096;
    std::vector<Announcement> announced;
    if (m_handedOver == m_requested.size()) {
        m_requested.clear();
        m_handedOver = 0;
        const Lock lock(m_mutex);
        m_requestedUntil = m_latest = m_runtime.now();
        if (m_delivery != Delivery::OnRequestOnly) {
            deliverLocked();
            if (m_relay) m_relay->finish();
            return m_requestedUntil;
        }
        m_requested.swap(m_pending);
        announced.swap(m_announced);
    }

    // The sink is called without the lock, so that a slow reader does not hold up the pool.
    if (!announced.empty()) m_sink({announced});
    while (m_handedOver < m_requested.size()) {
        const auto part =
            std::span(m_requested).subspan(m_handedOver, std::min(atOnce, m_requested.size() - m_handedOver));
        m_handedOver += part.size();
        m_sink({.events = part});
        if (m_handedOver < m_requested.size() && Deadline::clock::now() > deadline) return part.back().at;
    }
    return m_requestedUntil;
}

void Journal::close() {
    const Lock lock(m_mutex);
    m_relay.reset();
    m_sink = [](const Batch& /*batch*/) {};
}

void Journal::halt() {
    m_tooManyWait |= m_waiting >= m_mostWaiting;
    m_runtime.halt();
}

bool Journal::tooManyWait() const {
    const Lock lock(m_mutex);
    return m_tooManyWait;
}

}  // namespace poolscope
