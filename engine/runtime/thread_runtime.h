#pragma once

#include <limits>
#include <memory>

#include "poolscope/runtime/runtime.h"

namespace poolscope {

struct ThreadRuntimeOptions {
    /// Spawning more than this many live threads halts the runtime.
    int threadLimit = std::numeric_limits<int>::max();
    /// The clock stands still here until it is told to go on.
    Instant horizon = endless;
};

/// The operating system's threads on the real clock, whose speed can change. Thread-safe.
/// Threads that it did not spawn may wait and be woken too.
class ThreadRuntime final : public PacedRuntime {
public:
    explicit ThreadRuntime(ThreadRuntimeOptions options = {});
    ~ThreadRuntime() override;

    ThreadId spawn(Role role, std::function<void()> body) override;
    WaitEnd park(Instant deadline, Timer timer) override;
    void unpark(Thread& thread) override;
    void repeat(const Tick& tick) override;
    void settle() override {}
    void abandon() override;
    bool abandoned() const override;

    void advanceTo(Instant target) override;
    bool advanceUntilQuiet(Instant target) override;
    Instant nextTimer() const override;
    void halt() override;
    bool halted() const override;

    /// The totals of the foreground sleeps that have run out since `takeSleep` was last called.
    struct Sleep {
        Span planned{};
        Span overslept{};
    };
    Sleep takeSleep();

    /// Sets how many seconds of this clock pass in each real second.
    void setSpeed(double speed);

    /// Lets the clock flow up to `horizon`, and returns at once. A horizon in the past pauses it.
    void flowTo(Instant horizon);

    /// Moves the clock to `target` without waiting for real time to pass, and returns at once.
    void skipTo(Instant target);

private:
    struct OsThread;
    struct State;

    Instant readClock() const override;
    Thread& findCurrent() override;

    std::unique_ptr<State> m_state;
};

}  // namespace poolscope
