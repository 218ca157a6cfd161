#pragma once

#include <vector>

#include "poolscope/run/memory_reserve.h"
#include "poolscope/run/run_event.h"

namespace poolscope {

/// Stamps a run's events, puts them in one order, and passes them on in batches. Thread-safe.
/// Since it sees every queue, it is also what halts a run in which too many tasks wait.
class Journal final : public PoolListener {
public:
    Journal(PacedRuntime& runtime, EventSink sink, Delivery delivery);

    template <class Event>
    void record(const Event& event) {
        append(m_runtime.now(), event);
    }

    void onEvent(Instant at, const PoolEvent& event) override;

    /// Passes on what has happened so far, and returns the time up to which that is the whole story.
    Instant flush();

    /// Passes on nothing more. Tearing a run down is no part of its story.
    void close();

    bool tooManyWait() const;
    bool memoryRanShort() const {
        return memoryShortages.load(std::memory_order_relaxed) != m_shortagesBefore;
    }

private:
    template <class Event>
    void append(Instant at, const Event& event) {
        const Lock lock(m_mutex);
        if (m_pending.size() == m_pending.capacity()) [[unlikely]]
            makeRoom();
        m_latest = std::max(m_latest, at);  // another thread may have read the clock later, yet come first
        m_pending.emplace_back(m_latest, event);
        if (const int joined = waitingChange(event); joined != 0) {
            m_waiting += joined;
            if (m_waiting >= limit::waitingTasks) haltOnTooMany();
            if (joined > 0 && memoryRanShort()) m_runtime.halt();
        }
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
    void haltOnTooMany() POOLSCOPE_REQUIRES(m_mutex);

    PacedRuntime& m_runtime;
    EventSink m_sink;
    Delivery m_delivery;
    int m_shortagesBefore = memoryShortages;

    mutable Mutex m_mutex;
    std::vector<RunEvent> m_pending POOLSCOPE_GUARDED_BY(m_mutex);
    Instant m_latest POOLSCOPE_GUARDED_BY(m_mutex){};
    std::int64_t m_waiting POOLSCOPE_GUARDED_BY(m_mutex) = 0;
    bool m_tooManyWait POOLSCOPE_GUARDED_BY(m_mutex) = false;
    std::vector<RunEvent> m_requested;  // belongs to the thread that flushes
};

}  // namespace poolscope
