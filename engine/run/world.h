#pragma once

#include "poolscope/pool/executor.h"
#include "poolscope/pool/object_pool.h"
#include "poolscope/run/processor.h"
#include "poolscope/run/work_clock.h"

namespace poolscope {

struct Connection {};

/// A task that is due.
struct Arrival {
    Job job;
    Instant due{};
    TaskId id = noTask;  // only an entry has one before it is sent
};

/// What the threads of one run share: the pool, and the things that its tasks use. Thread-safe.
class World {
public:
    /// The first `entries` ids are kept for the scenario's `[[task]]` entries.
    World(PacedRuntime& clock, Journal& events, const Setup& setup, TaskId entries);

    TaskId takeId() { return m_nextId.fetch_add(1, std::memory_order_relaxed); }

    /// Submits a task on the calling thread. Null if it was rejected.
    TaskPtr submit(const Arrival& arrival, Origin origin);

    /// Does what a caller does with an arrival: submits it, waits for it, cancels it and, until `stop`,
    /// retries. A caller that does not go to sleep next must `settle`, so that the workers go first.
    void send(const Arrival& arrival, Origin origin, Instant stop);

    /// Applies all of a change but its load keys, given the setup that it leads to.
    void apply(const Change& change, const Setup& setup);

    PacedRuntime& runtime;
    Journal& journal;
    Journal::Listener listener;
    WorkClock workClock;
    Processor processor;
    ObjectPool<Connection> connections;
    Executor executor;  // last, since its queued tasks refer to the rest

private:
    TaskPtr announce(const Arrival& arrival, Origin origin);
    bool sendOnce(const Arrival& arrival, Origin origin);

    std::atomic<TaskId> m_nextId;
};

}  // namespace poolscope
