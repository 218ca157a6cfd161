#pragma once

#include <atomic>
#include <cstdint>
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

/// Whether a runtime's threads can run at the same moment, or only take turns.
enum class Threading : bool { Cooperative, Parallel };

/// A lock for very short holds, which costs one branch where threads only take turns.
class POOLSCOPE_LOCKING(capability("mutex")) Mutex {
public:
    explicit Mutex(Threading threading) : m_needed(threading == Threading::Parallel) {}

    void lock() POOLSCOPE_LOCKING(acquire_capability()) POOLSCOPE_LOCKING(no_thread_safety_analysis) {
        if (!m_needed) return;
        if (m_held.exchange(true, std::memory_order_acquire)) lockOnceFree();
        ++m_holds;
    }
    void unlock() POOLSCOPE_LOCKING(release_capability()) POOLSCOPE_LOCKING(no_thread_safety_analysis) {
        if (m_needed) m_held.store(false, std::memory_order_release);
    }

    /// Tells the checker that the caller holds the lock, where it cannot see that for itself.
    void assertHeld() const POOLSCOPE_LOCKING(assert_capability()) {}

    /// Tells its holder one hold from another. Always 0 where threads only take turns.
    std::uint64_t holdNumber() const { return m_holds; }

private:
    void lockOnceFree();
    bool tryAfterYielding();

    bool m_needed;
    std::atomic<bool> m_held = false;
    std::uint64_t m_holds = 0;
    std::mutex m_line;  // where all but one of those who have waited long sleep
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
