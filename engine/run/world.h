#pragma once

#include <memory>
#include <vector>

#include "poolscope/pool/executor.h"
#include "poolscope/run/processor.h"
#include "poolscope/run/replay_options.h"
#include "poolscope/run/resource.h"
#include "poolscope/run/work_clock.h"

namespace poolscope {

/// Returns true if a policy of the chain can keep a caller waiting, or working.
inline bool holdsCaller(const PolicySpecs& chain) {
    return hasPolicy(chain, Handling::HoldsCaller) || hasPolicy(chain, Handling::RunsOnCaller);
}

/// A task that is due.
struct Arrival {
    Job job;
    Instant due{};
    TaskId id = noTask;  // Only a `[[task]]` entry has an id before it is sent.
};

/// What the threads of one run share: the pools, and the things that their tasks use. Thread-safe.
class World {
public:
    /// The first `entries` ids are kept for the scenario's `[[task]]` entries.
    World(PacedRuntime& clock, Journal& events, const Setup& setup, TaskId entries,
          const ReplayOptions& options);

    TaskId takeId() {
        const Lock lock(m_mutex);
        return m_nextId++;
    }

    /// Submits a task on the calling thread. Returns null if it was rejected.
    TaskPtr submit(const Arrival& arrival, Origin origin);

    /// Does what a caller does with an arrival: submits it, waits for it, cancels it and, until `stop`,
    /// retries. A caller that does not go to sleep next must `settle`, so that the workers go first.
    void send(const Arrival& arrival, Origin origin, Instant stop);

    /// Returns false if sending this job now is sure not to make its caller wait.
    bool mayHold(const Job& job) const { return job.wait != noWait || job.retries > 0 || m_aPolicyHolds; }

    /// Works like `send`, for a job that cannot hold its caller. It never waits, even in a halted run.
    void sendWithoutWaiting(const Arrival& arrival, Origin origin);

    /// Applies all of a change but its load keys, given the setup that it leads to.
    void apply(const Change& change, const Setup& setup);

    /// Call it from one of the run's threads, where reaching the limit on threads is no error.
    void prestart(const Setup& setup);

    /// Gives each pool the tasks that held a worker before its recording began, and never ended. Call it
    /// first.
    void occupyWorkers(const Setup& setup);

    Instant nextUsefulChore() const;

    ExecutorService& executor(NodeId pool) { return *m_executors[pool]; }
    PoolKind kindOf(NodeId pool) const { return m_kinds[pool]; }
    Resource& resource(NodeId id) { return *m_resources[id - m_executors.size()]; }

    const ReplayOptions replay;
    PacedRuntime& runtime;
    Journal& journal;
    CallBook calls;
    WorkClock workClock;
    Processor processor;

private:
    TaskPtr announce(const Arrival& arrival, Origin origin);
    void stayIfHalted();
    bool sendOnce(const Arrival& arrival, Origin origin);
    void change(NodeId pool, const PoolChange& settings);

    Mutex m_mutex;  // An atomic would be slower than this on the virtual clock.
    TaskId m_nextId POOLSCOPE_GUARDED_BY(m_mutex);
    std::atomic<bool> m_aPolicyHolds = false;  // This stays true after that policy is replaced.
    std::vector<std::unique_ptr<PoolListener>> m_listeners;
    std::vector<std::unique_ptr<Resource>> m_resources;
    std::vector<PoolKind> m_kinds;
    // These are last: their queued tasks use the rest.
    std::vector<std::unique_ptr<ExecutorService>> m_executors;
};

}  // namespace poolscope
