#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <variant>

#include "poolscope/pool/task.h"

namespace poolscope {

class PoolCore;

class RejectedError : public std::runtime_error {
public:
    RejectedError() : std::runtime_error("the pool rejected the task") {}
};

class CancelledError : public std::runtime_error {
public:
    CancelledError() : std::runtime_error("the task was cancelled") {}
};

class TimeoutError : public std::runtime_error {
public:
    TimeoutError() : std::runtime_error("the wait for the task ran out") {}
};

/// A handle on a submitted task. Thread-safe and copyable. It may outlive its executor, but not the runtime.
/// As in Java, a task that is discarded, evicted or drained never becomes done.
class FutureBase {
public:
    FutureBase(std::shared_ptr<PoolCore> pool, TaskPtr task)
        : m_pool(std::move(pool)), m_task(std::move(task)) {}

    /// Java's `cancel(mayInterruptIfRunning)`. The future is done at once, whether or not the work stops.
    /// False if it was done already.
    bool cancel(bool interrupt) const;

    bool isCancelled() const;
    bool isDone() const;

    /// What has really become of the task so far, which a cancelled future does not tell.
    Fate fate() const;

    /// Waits until the future is done (`Woken`), without throwing.
    WaitEnd wait(Span timeout = endless, Interrupts interrupts = Interrupts::Heeded) const;

protected:
    void awaitSuccess(Span timeout) const;
    Task& task() const { return *m_task; }

private:
    std::shared_ptr<PoolCore> m_pool;
    TaskPtr m_task;
};

namespace detail {

template <class Value>
class TaskWithValue : public Task {
public:
    using Task::Task;
    std::optional<std::conditional_t<std::is_void_v<Value>, std::monostate, Value>> value;
};

template <class Value, class Callable>
class CallableTask final : public TaskWithValue<Value> {
public:
    CallableTask(Callable callable, TaskOptions options)
        : TaskWithValue<Value>(options), m_callable(std::move(callable)) {}

private:
    Fate run() override {
        // NOLINTBEGIN(bugprone-unchecked-optional-access): the work is dropped only after it has run.
        if constexpr (std::is_void_v<Value>) {
            std::invoke(*m_callable);
        } else {
            this->value.emplace(std::invoke(*m_callable));
        }
        // NOLINTEND(bugprone-unchecked-optional-access)
        return Fate::Completed;
    }
    void dropWork() noexcept override { m_callable.reset(); }

    std::optional<Callable> m_callable;
};

}  // namespace detail

template <class Value>
class Future : public FutureBase {
public:
    Future(std::shared_ptr<PoolCore> pool, std::shared_ptr<detail::TaskWithValue<Value>> task)
        : FutureBase(std::move(pool), std::move(task)) {}

    /// The task's value, which lives as long as a copy of this future. Throws what the task threw, or
    /// `CancelledError`, `TimeoutError` or `Interrupted`.
    std::add_lvalue_reference_t<Value> get(Span timeout = endless) const {
        awaitSuccess(timeout);
        if constexpr (!std::is_void_v<Value>) {
            // NOLINTNEXTLINE(bugprone-unchecked-optional-access): success means that there is a value.
            return *static_cast<detail::TaskWithValue<Value>&>(task()).value;
        }
    }
};

}  // namespace poolscope
