#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <utility>

#include "poolscope/runtime/mutex.h"
#include "poolscope/runtime/span.h"

namespace poolscope {

/// Unique within a runtime, and never used again. No thread has the id 0.
using ThreadId = std::uint32_t;

/// What a thread is for. Threads due at one instant of the virtual clock go in this order.
enum class Role : std::uint8_t { Changes, Arrivals, Worker, Housekeeper, Caller };

/// A background timer, such as a keep-alive, does not by itself keep a run going.
enum class Timer : bool { Foreground, Background };

enum class Interrupts : bool { Ignored, Heeded };

enum class WaitEnd : std::uint8_t { Woken, TimedOut, Interrupted };

/// Thrown by a wait that heeds interrupts, like Java's InterruptedException.
class Interrupted : public std::runtime_error {
public:
    Interrupted() : std::runtime_error("the thread was interrupted") {}
};

/// Unwinds a thread whose runtime is being torn down. Code that catches everything must rethrow it.
struct Abandoned {};

/// A thread of a runtime. A reference to it is valid until its body returns.
struct Thread {
    ThreadId id = 0;
    Role role = Role::Caller;
    std::atomic<bool> interrupted = false;

    /// Reads the interrupt flag and clears it.
    bool takeInterrupt() {
        return interrupted.load(std::memory_order_acquire) && interrupted.exchange(false);
    }
};

/// Threads and time: all that the engine asks of the operating system.
/// A runtime must outlive everything that was given it.
class Runtime {
public:
    explicit Runtime(Threading threading) : m_threading(threading) {}
    virtual ~Runtime() = default;
    Runtime(const Runtime&) = delete;
    Runtime& operator=(const Runtime&) = delete;

    Threading threading() const { return m_threading; }

    // Every event asks for these two, so where threads take turns they are only read.
    Instant now() const { return m_threading == Threading::Cooperative ? m_turn.now : readClock(); }
    Thread& current() { return m_threading == Threading::Cooperative ? *m_turn.thread : findCurrent(); }

    virtual ThreadId spawn(Role role, std::function<void()> body) = 0;

    /// Blocks until `unpark` or the deadline. It may return early, so check the condition again.
    virtual WaitEnd park(Instant deadline, Timer timer) = 0;
    virtual void unpark(Thread& thread) = 0;

    /// Does some work that never waits, and says when to do it again, if ever.
    using Tick = std::function<std::optional<Instant>()>;

    /// Ticks, and parks until the instant that it gives, for as long as it gives one.
    virtual void repeat(const Tick& tick);

    /// On the virtual clock, lets the workers that are due now go first. Real threads just race.
    virtual void settle() = 0;

    /// Makes every spawned thread throw `Abandoned` from its wait, and returns once they have all ended.
    virtual void abandon() = 0;
    virtual bool abandoned() const = 0;

    /// Parks, letting go of `held` meanwhile.
    WaitEnd parkUnlocked(Mutex& held, Instant deadline, Timer timer = Timer::Foreground)
        POOLSCOPE_REQUIRES(held) {
        const Unlock unlocked(held);
        return park(deadline, timer);
    }

    /// Waits until another thread sets `done` under `held` and unparks this one.
    WaitEnd waitFor(const bool& done, Mutex& held, Instant deadline, Interrupts interrupts)
        POOLSCOPE_REQUIRES(held);

    /// Returns `TimedOut` after a full sleep, or else `Interrupted`.
    WaitEnd sleepUntil(Instant deadline, Interrupts interrupts);

    /// Sleeps as Java's Thread.sleep does: an interrupt throws `Interrupted`.
    void sleepFor(Span span);

    void interrupt(Thread& thread);

protected:
    /// Whose turn it is, and when. A cooperative runtime keeps this up to date, and a parallel one overrides
    /// the rest.
    struct Turn {
        Instant now{};
        Thread* thread = nullptr;
    };
    Turn& turn() { return m_turn; }
    virtual Instant readClock() const { return m_turn.now; }
    virtual Thread& findCurrent() { return *m_turn.thread; }

private:
    Threading m_threading;
    Turn m_turn;
};

/// A runtime whose owner decides how far its clock goes. Call these from a thread that it did not spawn,
/// except `halt` and `tryAs`.
class PacedRuntime : public Runtime {
public:
    using Runtime::Runtime;

    /// Lets the clock reach `target`, and returns once that instant has settled.
    virtual void advanceTo(Instant target) = 0;

    /// As `advanceTo`, but stops early and returns true once only background timers are left.
    virtual bool advanceUntilQuiet(Instant target) = 0;

    /// The earliest deadline of a parked thread, or `endless`.
    virtual Instant nextTimer() const = 0;

    /// Where threads take turns and no other is due now, does `work` at once in the name of a parked thread,
    /// which saves waking it. The work must not wait. False if it did nothing.
    bool tryAs(Thread& parked, const auto& work) {
        if (threading() != Threading::Cooperative || nextTimer() <= turn().now) return false;
        Thread* const self = std::exchange(turn().thread, &parked);
        try {
            work();
        } catch (...) {
            turn().thread = self;
            throw;
        }
        turn().thread = self;
        return true;
    }

    /// Stops the clock for good. So does a thread that runs out of memory.
    virtual void halt() = 0;
    virtual bool halted() const = 0;
};

}  // namespace poolscope
