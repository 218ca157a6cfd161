#include <system_error>

#include <gmock/gmock.h>

#include "on_both_runtimes.h"

namespace poolscope::test {

namespace {

/// Another runtime, on a system that grants only so many workers.
class RationedRuntime final : public Runtime {
public:
    explicit RationedRuntime(Runtime& real) : Runtime(Threading::Parallel), m_real(real) {}

    ThreadId spawn(Role role, std::function<void()> body) override {
        if (role != Role::Worker) return m_real.spawn(role, std::move(body));
        if (grants-- <= 0)
            throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again));
        return m_real.spawn(role, std::move(body));
    }
    WaitEnd park(Instant deadline, Timer timer) override { return m_real.park(deadline, timer); }
    void unpark(Thread& thread) override { m_real.unpark(thread); }
    void settle() override { m_real.settle(); }
    void abandon() override { m_real.abandon(); }
    bool abandoned() const override { return m_real.abandoned(); }

    std::atomic<int> grants = 0;

private:
    Instant readClock() const override { return m_real.now(); }
    Thread& findCurrent() override { return m_real.current(); }

    Runtime& m_real;
};

struct Headcount final : PoolListener {
    void onEvent(Instant /*at*/, const PoolEvent& event) override {
        started += std::holds_alternative<event::WorkerStarted>(event) ? 1 : 0;
        left += std::holds_alternative<event::WorkerLeft>(event) ? 1 : 0;
    }

    std::atomic<int> started = 0;
    std::atomic<int> left = 0;
};

class Failures : public OnBothRuntimes {};
TEST_ON_BOTH_RUNTIMES(Failures);

TEST_P(Failures, APoolWhoseRuntimeWasTornDownHasNoWorkersToWake) {
    Awaited<event::WorkerIdle> idle(runtime);
    Executor pool(runtime, {.core = 2, .max = 2}, {}, &idle);
    occupy(pool);
    pool.post([] {});
    idle.wait();

    runtime.abandon();
    EXPECT_EQ(pool.counts().workers, 0);
    EXPECT_EQ(pool.counts().idle, 0);
    pool.shutdown();
    pool.shutdownNow();
}

TEST_P(Failures, APrestartThatFailsHalfwayEndsItsWorkers) {
    RationedRuntime stingy(runtime);
    stingy.grants = 2;
    Headcount workers;
    EXPECT_THROW(Executor(stingy, {.core = 4, .max = 4, .prestart = true}, {}, &workers), std::system_error);
    EXPECT_EQ(workers.started, 2);
    EXPECT_EQ(workers.left, 2);
    runtime.abandon();  // a thread's last step may still touch the other runtime
}

TEST_P(Failures, WhatAPostedTaskThrowsReachesTheHandler) {
    std::vector<std::string> heard;
    {
        Executor pool(runtime, {});
        pool.setUncaughtHandler([&](const std::exception_ptr& error) {
            try {
                std::rethrow_exception(error);
            } catch (const std::exception& thrown) {
                heard.emplace_back(thrown.what());
            }
            pool.counts();  // it may call the pool
            throw std::logic_error("and may throw");
        });
        pool.post([] { throw std::runtime_error("posted"); });
        EXPECT_THROW(pool.submit([] { throw std::runtime_error("has a future"); }).get(), std::runtime_error);
    }
    EXPECT_THAT(heard, testing::ElementsAre("posted"));
}

TEST_P(Failures, ATemporaryFutureGivesAValueThatOutlivesIt) {
    Executor pool(runtime, {});
    const auto text = [] { return std::string(100, 'x'); };
    static_assert(std::is_same_v<decltype(pool.submit(text).get()), std::string>);
    const std::string& kept = pool.submit(text).get();

    const Future<std::string> shared = pool.submit(text);
    EXPECT_EQ(Future<std::string>(shared).get(), kept);
    EXPECT_EQ(shared.get(), text());
    EXPECT_EQ(pool.submit([] { return std::vector<std::unique_ptr<int>>(3); }).get().size(), 3);
}

TEST(Failure, ADestructorWhoseWaitCannotEndDoesNotThrow) {
    VirtualRuntime runtime;
    Gate never(runtime);
    Headcount workers;
    {
        Executor pool(runtime, {}, {}, &workers);
        pool.post([&never] { never.pass(); });
    }
    runtime.abandon();
    EXPECT_EQ(workers.left, 0);  // the listener may be gone by then
}

TEST(Failure, ARedeliveryThatGetsNoThreadKeepsItsTaskFirst) {
    VirtualRuntime runtime;
    RationedRuntime stingy(runtime);
    stingy.grants = 1;
    std::string order;
    Executor pool(stingy, {.core = 0, .max = 1, .queue = 0, .keepAlive = 1ms},
                  {policy::compensate(unbounded, 1s)});
    pool.post([&] { stingy.sleepFor(100ms); });
    for (const char name : {'a', 'b'}) pool.post([&order, name] { order += name; });

    runtime.advanceTo(1500ms);
    EXPECT_EQ(order, "");
    stingy.grants = 10;
    runtime.advanceTo(5s);
    EXPECT_EQ(order, "ab");
}

TEST(Failure, AStuckWorkerIsTimedFromItsStartWithOrWithoutAListener) {
    for (const bool listened : {false, true}) {
        VirtualRuntime runtime;
        Headcount workers;
        Executor pool(runtime, {}, {}, listened ? &workers : nullptr);
        pool.post([&] { runtime.sleepFor(60s); });
        Instant ran = endless;
        pool.post([&] { ran = runtime.now(); });
        runtime.advanceTo(5s);
        pool.change({.replaceStuckAfter = 7s});
        runtime.advanceTo(20s);
        EXPECT_EQ(ran, 7s) << listened;
    }
}

}  // namespace

}  // namespace poolscope::test
