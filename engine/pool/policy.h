#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "poolscope/pool/settings.h"
#include "poolscope/pool/task.h"

namespace poolscope {

class PoolCore;

/// A task that a pool refused, and what a policy can do with it. It belongs to the submitting thread,
/// which holds no lock. An operation that places the task or seals its fate settles the refusal.
class Refusal {
public:
    Refusal(PoolCore& pool, TaskPtr task) : m_pool(pool), m_task(std::move(task)) {}

    const Task& task() const { return *m_task; }
    bool poolIsShutDown() const;
    bool settled() const { return m_settled; }
    bool rejected() const { return m_rejected; }

    /// The submitter gets an error.
    void reject();
    /// The task is dropped, and nobody is told.
    void discard();
    /// The submitting thread runs the task now.
    void runHere();

    /// Tries admission again. This and the next three functions return true if they settled the refusal.
    bool tryAdmit();
    /// Waits in line for a slot or an idle worker, until the timeout, an interrupt or shutdown.
    bool waitForRoom(Span timeout);
    /// Puts the task in the pool's second queue, unless that holds `capacity` tasks already.
    bool defer(int capacity, Span redeliverEvery);
    /// Runs the task on a thread outside the pool, unless `limit` of those are alive.
    bool runOnNewThread(int limit);

    /// Drops the queued task that would run next. Returns false if the queue is empty.
    bool evictHead();
    /// Sleeps. Returns false if an interrupt cut the sleep short; the interrupt stays pending.
    bool backOff(Span span);

private:
    void requireUnsettled() const;

    PoolCore& m_pool;
    TaskPtr m_task;
    bool m_settled = false;
    bool m_rejected = false;
};

/// Decides what becomes of a refused task. Several submitters may be in `handle` at once.
class Policy {
public:
    virtual ~Policy() = default;

    /// Names the policy in events, which may outlive it: return a literal.
    virtual std::string_view name() const = 0;

    /// Leaving the refusal unsettled passes it on to the next policy, or to `abort` after the last.
    virtual void handle(Refusal& refusal) = 0;
};

using PolicyPtr = std::shared_ptr<Policy>;
using PolicyChain = std::vector<PolicyPtr>;

/// The built-in policies. docs/pool.md says what each does.
namespace policy {

PolicyPtr abort();
PolicyPtr discard();
PolicyPtr discardOldest();
PolicyPtr callerRuns();
PolicyPtr compensate(int capacity = unbounded, Span redeliverEvery = endless);
PolicyPtr block(Span timeout = endless);
PolicyPtr retry(int attempts = 3, Span backoff = std::chrono::milliseconds(100));
PolicyPtr newThread(int limit = unbounded);

}  // namespace policy
}  // namespace poolscope
