#pragma once

#include <functional>

#include "poolscope/runtime/runtime.h"

namespace poolscope {

/// The thread that does a pool's timed chores. It exists only while some chore has a time, so a pool
/// that needs none has no thread but its workers. Use it under the pool's lock.
class Housekeeper {
public:
    /// Does the chores that are due, under the pool's lock, and returns when the next one is.
    using Chores = std::function<Instant()>;

    Housekeeper(Runtime& runtime, Mutex& poolMutex) : m_runtime(runtime), m_mutex(poolMutex) {}

    /// Makes sure that `chores` is called soon. That function keeps its pool alive while the thread runs.
    void remind(Chores chores);

    /// Returns true if the thread will check the chores by `instant` without a reminder.
    bool looksBy(Instant instant) const { return m_alive && m_nextLook <= instant; }
    bool alive() const { return m_alive; }

private:
    void live(const Chores& chores);

    Runtime& m_runtime;
    Mutex& m_mutex;
    Thread* m_thread = nullptr;
    Instant m_nextLook{};
    bool m_alive = false;
};

}  // namespace poolscope
