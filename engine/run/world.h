#pragma once

#include <deque>
#include <memory>
#include <vector>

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

/// What the threads of one run share: the pools, and the things that their tasks use. Thread-safe.
class World {
public:
    /// The first `entries` ids are kept for the scenario's `[[task]]` entries.
    World(PacedRuntime& clock, Journal& events, const Setup& setup, TaskId entries);

    TaskId takeId() {
        const Lock lock(m_mutex);
        return m_nextId++;
    }

    /// Submits a task on the calling thread. Null if it was rejected.
    TaskPtr submit(const Arrival& arrival, Origin origin);

    /// Does what a caller does with an arrival: submits it, waits for it, cancels it and, until `stop`,
    /// retries. A caller that does not go to sleep next must `settle`, so that the workers go first.
    void send(const Arrival& arrival, Origin origin, Instant stop);

    /// Applies all of a change but its load keys, given the setup that it leads to.
    void apply(const Change& change, const Setup& setup);

    /// Call it from one of the run's threads, where reaching the limit on threads is no error.
    void prestart(const Setup& setup);

    Instant nextUsefulChore() const;

    Executor& executor(PoolId pool) { return *m_executors[pool]; }
    ObjectPool<Connection>& connections(SetId set) { return *m_sets[set]; }

    PacedRuntime& runtime;
    Journal& journal;
    CallBook calls;
    WorkClock workClock;
    Processor processor;

private:
    TaskPtr announce(const Arrival& arrival, Origin origin);
    bool sendOnce(const Arrival& arrival, Origin origin);

    Mutex m_mutex;
    TaskId m_nextId POOLSCOPE_GUARDED_BY(m_mutex);
    std::deque<Journal::Listener> m_listeners;
    std::vector<std::unique_ptr<ObjectPool<Connection>>> m_sets;
    std::vector<std::unique_ptr<Executor>> m_executors;  // last, since their queued tasks refer to the rest
};

}  // namespace poolscope
