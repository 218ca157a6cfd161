#pragma once

#include <mutex>

// Clang's -Wthread-safety checks these claims; other compilers see nothing.
#ifdef __clang__
#define POOLSCOPE_LOCKING(claim) __attribute__((claim))
#else
#define POOLSCOPE_LOCKING(claim)
#endif
#define POOLSCOPE_GUARDED_BY(mutex) POOLSCOPE_LOCKING(guarded_by(mutex))
#define POOLSCOPE_REQUIRES(mutex) POOLSCOPE_LOCKING(requires_capability(mutex))

namespace poolscope {

/// Says whether a runtime's threads can run at the same moment, or only take turns.
enum class Threading : bool { Cooperative, Parallel };

/// The system's mutex, which costs only one branch where threads take turns.
class POOLSCOPE_LOCKING(capability("mutex")) Mutex {
public:
    explicit Mutex(Threading threading) : m_needed(threading == Threading::Parallel) {}

    void lock() POOLSCOPE_LOCKING(acquire_capability()) POOLSCOPE_LOCKING(no_thread_safety_analysis) {
        if (m_needed) [[unlikely]]
            lockForReal();
    }
    void unlock() POOLSCOPE_LOCKING(release_capability()) POOLSCOPE_LOCKING(no_thread_safety_analysis) {
        if (m_needed) [[unlikely]]
            m_mutex.unlock();
    }

    /// Tells the checker that the caller holds the lock, where it cannot see that for itself.
    void assertHeld() const POOLSCOPE_LOCKING(assert_capability()) {}

private:
    [[gnu::noinline]] void lockForReal() POOLSCOPE_LOCKING(no_thread_safety_analysis);

    bool m_needed;
    std::mutex m_mutex;
};

/// Holds a mutex for a scope.
class POOLSCOPE_LOCKING(scoped_lockable) Lock {
public:
    explicit Lock(Mutex& mutex) POOLSCOPE_LOCKING(acquire_capability(mutex)) : m_mutex(mutex) {
        mutex.lock();
    }
    ~Lock() POOLSCOPE_LOCKING(release_capability()) { m_mutex.unlock(); }
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;

private:
    Mutex& m_mutex;
};

/// Lets go of a held mutex for a scope.
class POOLSCOPE_LOCKING(scoped_lockable) Unlock {
public:
    explicit Unlock(Mutex& mutex) POOLSCOPE_LOCKING(release_capability(mutex)) : m_mutex(mutex) {
        mutex.unlock();
    }
    ~Unlock() POOLSCOPE_LOCKING(release_capability()) POOLSCOPE_LOCKING(no_thread_safety_analysis) {
        m_mutex.lock();
    }
    Unlock(const Unlock&) = delete;
    Unlock& operator=(const Unlock&) = delete;

private:
    Mutex& m_mutex;
};

}  // namespace poolscope
