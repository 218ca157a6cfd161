#pragma once

#include "poolscope/pool/events.h"
#include "poolscope/pool/task.h"

namespace poolscope {

/// The life of each task of one pool, from submission to fate, and the threads that wait on it.
/// Use it under the pool's lock, which it lets go of only to run or drop a task's work, and to wait.
/// Invariant: the thread that seals a task's fate is the one that drops its work.
class TaskKeeper {
public:
    TaskKeeper(Runtime& runtime, Mutex& poolMutex, PoolListener* listener)
        : m_runtime(runtime), m_mutex(poolMutex), m_listener(listener) {}

    template <class Event>
    [[gnu::always_inline]] void report(const Event& event) const {
        if (m_listener == nullptr) return;
        // With the clock read first, the compiler can hand the event's fields straight to the listener.
        const Instant now = m_runtime.now();
        m_listener->onEvent(now, event);
    }
    void forgetListener() { m_listener = nullptr; }

    void open(Task& task);

    /// `owner` is the worker whose own queue it is, if it is not the pool's.
    void noteEnqueued(Task& task, ThreadId owner = 0) const {
        task.m_queued = true;
        report(event::Enqueued{task.id(), task.priority(), owner});
    }
    void noteDequeued(Task& task, ThreadId owner = 0) const {
        task.m_queued = false;
        report(event::Dequeued{task.id(), owner});
    }

    /// Runs the task on this thread and seals its fate, unless it was cancelled first.
    void run(Task& task, Runner runner, Thread& self);

    /// Seals the fate of a task that will not run. Returns true if it had none; `dropWork` must then follow.
    bool seal(Task& task, Fate fate);

    /// Frees what a sealed task holds. Call it without the lock.
    static void dropWork(Task& task) { task.dropWork(); }

    /// Calls `seal`, and then `dropWork` with the lock released.
    void drop(Task& task, Fate fate);
    /// Seals the fate of what only stands for other tasks, and so is in no event. Returns true if it had
    /// none.
    bool conclude(Task& task, Fate fate, std::exception_ptr error);

    /// A deferred task counts as compensated, but may yet be admitted and meet another fate.
    void defer(Task& task, bool first = false);
    void recall(Task& task);

    /// Returns false if the task already has an answer.
    bool cancel(Task& task, bool interrupt);

    WaitEnd await(Task& task, Instant deadline, Interrupts interrupts);
    void timeOut(Task& task);

    static Fate fateOf(const Task& task) { return task.m_fate; }
    static bool isCancelled(const Task& task) { return task.m_cancelled; }
    static bool isQueued(const Task& task) { return task.m_queued; }
    static bool isAnswered(const Task& task) { return task.m_answered; }
    static std::exception_ptr errorOf(const Task& task) { return task.m_error; }

private:
    static Fate runWork(Task& task, std::exception_ptr& error);
    void answer(Task& task);

    Runtime& m_runtime;
    Mutex& m_mutex;
    PoolListener* m_listener;
    TaskId m_nextId = 0;
};

}  // namespace poolscope
