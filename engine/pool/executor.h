#pragma once

#include "poolscope/pool/events.h"
#include "poolscope/pool/future.h"
#include "poolscope/pool/policy.h"
#include "poolscope/pool/task_storage.h"

namespace poolscope {

/// A thread pool that behaves as Java's ThreadPoolExecutor does. Thread-safe.
class Executor {
public:
    /// An empty chain of policies means `abort`. The listener must outlive the executor and its futures.
    /// Throws std::invalid_argument for impossible settings, or std::system_error if it cannot prestart.
    Executor(Runtime& runtime, const PoolSettings& settings, PolicyChain policies = {},
             PoolListener* listener = nullptr);

    /// Shuts down, and waits for every accepted task. To skip the wait, call `Runtime::abandon` first.
    ~Executor();
    Executor(const Executor&) = delete;
    Executor& operator=(const Executor&) = delete;

    /// Submits any callable that takes no arguments. Throws `RejectedError`, what a policy threw, or
    /// std::system_error if the system refuses the task a thread. In each case the task will not run.
    template <class Callable>
    auto submit(Callable callable, TaskOptions options = {}) {
        using Value = std::decay_t<std::invoke_result_t<Callable&>>;
        auto task = makeTask<detail::CallableTask<Value, Callable>>(std::move(callable), options);
        if (!execute(task)) throw RejectedError();
        return Future<Value>(m_core, std::move(task));
    }

    /// Submits with no future, like Java's `execute`. What the task throws goes to the uncaught handler.
    template <class Callable>
    void post(Callable callable, TaskOptions options = {}) {
        if (!execute(makeTask<detail::PostedTask<Callable>>(*m_core, std::move(callable), options)))
            throw RejectedError();
    }

    /// Works like `std::make_shared`, but is faster, since it reuses the memory of finished tasks.
    template <class Kind, class... Arguments>
    std::shared_ptr<Kind> makeTask(Arguments&&... arguments) {
        return std::allocate_shared<Kind>(detail::TaskStorage::Allocator<Kind>(*m_storage),
                                          std::forward<Arguments>(arguments)...);
    }

    /// Submits a task of your own type. Returns false if it was rejected.
    [[nodiscard]] bool execute(TaskPtr task);

    /// Works like `execute`, but on the virtual clock the workers do not go first until `Runtime::settle`.
    [[nodiscard]] bool executeUnsettled(TaskPtr task);

    /// Returns a handle on a task that was given to `execute`.
    FutureBase futureOf(TaskPtr task) const { return {m_core, std::move(task)}; }

    /// Throws std::invalid_argument, and changes nothing, if the result would be impossible.
    void change(const PoolChange& change);

    /// Submissions that are under way keep the chain that they began with.
    void setPolicies(PolicyChain policies);

    /// Sets the handler for what a task given to `post` throws. It runs on the task's thread, outside the
    /// pool's lock. What the handler itself throws is ignored, as in Java.
    void setUncaughtHandler(UncaughtHandler handler);

    /// Sets how often deferred tasks are offered again, from now until a policy next defers one. A period
    /// of `endless` means never.
    void redeliverEvery(Span period);

    /// Frees the slots that cancelled tasks hold.
    void purge();

    /// Sends new tasks to the policies, and lets the queued ones run.
    void shutdown();

    /// Does what `shutdown` does, and also drains the queue and interrupts the workers.
    void shutdownNow();

    /// Waits for shutdown and for the last worker to leave. Returns false on timeout. Throws `Interrupted`.
    bool awaitTermination(Span timeout = endless);

    PoolCounts counts() const;
    PoolSettings settings() const;

    /// Returns when a redelivery or write-off will next move a waiting task, if nothing else happens first.
    Instant nextUsefulChore() const;

private:
    detail::TaskStorage::Owned m_storage;
    std::shared_ptr<PoolCore> m_core;
};

}  // namespace poolscope
