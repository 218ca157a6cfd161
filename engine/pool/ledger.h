#pragma once

#include "poolscope/pool/events.h"
#include "poolscope/pool/task.h"

namespace poolscope {

/// The life of each task of one pool, from submission to fate, and the threads that wait on it.
/// Use it under the pool's lock, which it lets go of only to run or drop a task's work, and to wait.
/// Invariant: the thread that seals a task's fate is the one that drops its work.
class Ledger {
public:
    Ledger(Runtime& runtime, Mutex& poolMutex, PoolListener* listener)
        : m_runtime(runtime), m_mutex(poolMutex), m_listener(listener) {}

    /// The real clock is slow to read, so one reading serves all that happens in one hold of the lock.
    Instant now() const {
        if (m_runtime.threading() == Threading::Cooperative) return m_runtime.now();
        if (m_readInHold != m_mutex.holdNumber()) readClock();
        return m_reading;
    }

    bool isHeard() const { return m_listener != nullptr; }

    template <class Event>
    void report(const Event& event) const {
        if (isHeard()) m_listener->onEvent(now(), event);
    }

    void open(Task& task);

    void noteEnqueued(Task& task) const {
        task.m_queued = true;
        report(event::Enqueued{task.id(), task.priority()});
    }
    void noteDequeued(Task& task) const {
        task.m_queued = false;
        report(event::Dequeued{task.id()});
    }

    /// Runs the task on this thread and seals its fate, unless it was cancelled first.
    /// While the lock is let go anyway, it frees `spent`.
    void run(Task& task, Runner runner, Thread& self, TaskPtr spent = {});

    /// Seals the fate of a task that will not run. If that is its first, `dropWork` must follow.
    bool seal(Task& task, Fate fate);

    /// Frees what a sealed task holds. Call it without the lock.
    static void dropWork(Task& task) { task.dropWork(); }

    /// `seal`, then `dropWork` with the lock let go.
    void drop(Task& task, Fate fate);

    /// A parked task counts as compensated, but may yet be admitted and meet another fate.
    void park(Task& task);
    void unpark(Task& task);

    /// False if the task already has an answer.
    bool cancel(Task& task, bool interrupt);

    WaitEnd await(Task& task, Instant deadline, Interrupts interrupts);

    static Fate fateOf(const Task& task) { return task.m_fate; }
    static bool isCancelled(const Task& task) { return task.m_cancelled; }
    static bool isAnswered(const Task& task) { return task.m_answered; }
    static std::exception_ptr errorOf(const Task& task) { return task.m_error; }

private:
    static Fate runWork(Task& task, std::exception_ptr& error);
    void answer(Task& task);
    void readClock() const;

    Runtime& m_runtime;
    Mutex& m_mutex;
    PoolListener* m_listener;
    TaskId m_nextId = 0;
    mutable Instant m_reading{};
    mutable std::uint64_t m_readInHold = 0;
};

}  // namespace poolscope
