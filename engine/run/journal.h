#pragma once

#include <memory>
#include <vector>

#include "poolscope/events/feed.h"
#include "poolscope/run/memory_reserve.h"

namespace poolscope {

/// When a run hands its events to the sink, besides on request.
enum class Delivery : std::uint8_t {
    OnRequestOnly,  // The sink is only ever called on the thread that asks.
    AlsoWhenFull,   // Any of the run's threads may call the sink, one at a time.
    OnAnotherCore,  // The sink gets the same batches while the run goes on, if there is a second core.
};

class Relay;

/// Stamps a run's events, puts them in one order, and passes them on in batches. Thread-safe.
/// Since it sees every queue, it is also what halts a run in which too many tasks wait.
class Journal {
public:
    Journal(PacedRuntime& runtime, EventSink sink, Delivery delivery,
            std::int64_t mostWaiting = limit::waitingTasks);
    ~Journal();

    template <class Kind>
    void record(Kind event, NodeId pool = 0, NodeId resource = noNode) {
        if (needsNoCare()) [[likely]] {
            put(m_runtime.now(), event, pool, resource);
        } else {
            appendWithCare(m_runtime.now(), event, pool, resource);
        }
    }

    CatalogueIndex announce(Announcement announcement);

    /// Returns a listener for one node, which adds that node's id to what it hears.
    std::unique_ptr<PoolListener> listenerFor(NodeId pool, NodeId resource);

    /// Passes on the events so far, and returns the time up to which the sink has them all.
    Instant flush(Deadline deadline = noDeadline);

    /// Stops passing events on, because those from tearing a run down are not part of the run.
    void close();

    bool tooManyWait() const;
    bool memoryRanShort() const {
        return memoryShortages.load(std::memory_order_relaxed) != m_shortagesBefore;
    }

private:
    class Listener;

    bool needsNoCare() const { return m_threading == Threading::Cooperative && hasRoom(); }

    /// This is a separate function, and takes a copy, so that the usual path makes no calls and needs no
    /// stack.
    template <class Kind>
    [[gnu::noinline]] void appendWithCare(Instant at, Kind event, NodeId pool, NodeId resource) {
        const Lock lock(m_mutex);
        if (!hasRoom()) makeRoom();
        m_latest = std::max(m_latest, at);  // Another thread may have read the clock later, yet come first.
        put(m_latest, event, pool, resource);
    }

    // These need the lock only where threads do not take turns.
    bool hasRoom() const POOLSCOPE_LOCKING(no_thread_safety_analysis) {
        return m_pending.end() != m_pending.begin() + m_pending.capacity();
    }
    template <class Kind>
    void put(Instant at, const Kind& event, NodeId pool, NodeId resource)
        POOLSCOPE_LOCKING(no_thread_safety_analysis) {
        m_pending.emplace_back(at, event, false, static_cast<std::int16_t>(pool),
                               static_cast<std::int16_t>(resource));
        const int joined = waitingChange(event);
        if (joined != 0) m_waiting += joined;
        if (joined > 0 && (m_waiting >= m_mostWaiting || memoryRanShort())) [[unlikely]]
            halt();
    }

    static int waitingChange(const event::Arrived& /*event*/) { return 1; }
    static int waitingChange(const event::Sent& event) { return leavesBacklog(event.origin) ? -1 : 0; }
    static int waitingChange(const event::Enqueued& /*event*/) { return 1; }
    static int waitingChange(const event::Dequeued& /*event*/) { return -1; }
    static int waitingChange(const event::Purged& event) { return -event.count; }
    static int waitingChange(const event::Deferred& /*event*/) { return 1; }
    static int waitingChange(const event::Recalled& /*event*/) { return -1; }
    static int waitingChange(const auto& /*event*/) { return 0; }

    void makeRoom() POOLSCOPE_REQUIRES(m_mutex);
    void deliverLocked() POOLSCOPE_REQUIRES(m_mutex);
    [[gnu::noinline]] void halt() POOLSCOPE_REQUIRES(m_mutex);

    PacedRuntime& m_runtime;
    Threading m_threading = m_runtime.threading();
    EventSink m_sink;
    Delivery m_delivery;
    std::unique_ptr<Relay> m_relay;
    int m_shortagesBefore = memoryShortages;

    mutable Mutex m_mutex;
    std::vector<Event> m_pending POOLSCOPE_GUARDED_BY(m_mutex);
    std::vector<Announcement> m_announced POOLSCOPE_GUARDED_BY(m_mutex);
    CatalogueIndex m_announcements POOLSCOPE_GUARDED_BY(m_mutex) = 0;
    Instant m_latest POOLSCOPE_GUARDED_BY(m_mutex){};
    std::int64_t m_mostWaiting = 0;
    std::int64_t m_waiting POOLSCOPE_GUARDED_BY(m_mutex) = 0;
    bool m_tooManyWait POOLSCOPE_GUARDED_BY(m_mutex) = false;
    // These belong to the thread that flushes.
    std::vector<Event> m_requested;
    std::size_t m_handedOver = 0;
    Instant m_requestedUntil{};
};

}  // namespace poolscope
