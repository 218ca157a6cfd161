#include <random>
#include <system_error>
#include <thread>

#include "on_both_runtimes.h"

namespace poolscope::test {
namespace {

/// Counts each task's fates. It needs no lock, since the pool calls it under its own.
class FateCounter final : public PoolListener {
public:
    void onEvent(Instant /*at*/, const PoolEvent& event) override {
        if (std::holds_alternative<event::Submitted>(event)) fates.push_back(0);
        if (const auto* deferred = std::get_if<event::Deferred>(&event)) ++fates.at(deferred->task);
        if (const auto* recalled = std::get_if<event::Recalled>(&event))
            fates.at(recalled->task) -= recalled->cancelled ? 0 : 1;
        if (const auto* ended = std::get_if<event::Ended>(&event)) {
            fates.at(ended->task) += ended->deferred ? 0 : 1;  // which takes the place of being deferred
            if (ended->runner != Runner::None) ++ran;
        }
    }

    std::vector<int> fates;
    int ran = 0;
};

/// One of the threads that do everything to a pool at once.
class Meddler {
public:
    Meddler(Runtime& runtime, Executor& pool, std::atomic<int>& runs, int seed)
        : m_runtime(runtime), m_pool(pool), m_runs(runs), m_random(seed) {}

    void submitAndMeddle(int tasks, bool shutsDown) {
        for (int task = 0; task < tasks; ++task) {
            submit();
            if (below(100) == 0) meddle();
            if (shutsDown && task == tasks * 9 / 10) below(2) == 0 ? m_pool.shutdown() : m_pool.shutdownNow();
        }
    }

private:
    int below(int limit) { return static_cast<int>(m_random() % limit); }

    void submit() {
        try {
            const Future<void> future = m_pool.submit(
                [&runs = m_runs, &runtime = m_runtime, kind = below(2000)] {
                    ++runs;
                    if (kind == 0) runtime.sleepFor(300us);
                    if (kind < 20) throw std::runtime_error("the task failed");
                },
                {.priority = below(3)});
            if (below(10) == 0) future.cancel(below(2) == 0);
            if (below(500) == 0) future.wait(100us);
        } catch (const RejectedError&) {  // NOLINT(bugprone-empty-catch): the listener counts it.
        }
    }

    void meddle() {
        const PolicyChain policies{
            policy::abort(),        policy::discard(),           policy::discardOldest(),
            policy::callerRuns(),   policy::compensate(50, 1ms), policy::block(200us),
            policy::retry(1, 20us), policy::newThread(2)};
        const int core = below(5);
        switch (below(4)) {
            case 0: m_pool.setPolicies({policies[below(8)], policies[below(8)]}); break;
            case 1: m_pool.purge(); break;
            case 2:
                m_pool.change({.core = core, .max = core + 1 + below(4), .queue = below(3) * below(200)});
                break;
            default:
                m_pool.change({.order = static_cast<Order>(below(3)),
                               .growth = static_cast<Growth>(below(2)),
                               .keepAlive = 100us * (1 + below(50)),
                               .allowCoreTimeout = below(2) == 0,
                               .replaceStuckAfter = below(4) == 0 ? Span(200us) : endless});
        }
    }

    Runtime& m_runtime;
    Executor& m_pool;
    std::atomic<int>& m_runs;
    std::mt19937 m_random;
};

TEST(StressOnThreads, EachOfAMillionTasksHasExactlyOneFate) {
    constexpr int pools = 25;
    constexpr int producers = 8;
    constexpr int tasksEach = 5000;
    ThreadRuntime runtime;
    for (int round = 0; round < pools; ++round) {
        FateCounter counter;
        std::atomic<int> runs = 0;
        {
            Executor pool(runtime, {.core = 2, .max = 4, .queue = 64}, {}, &counter);
            std::vector<std::jthread> threads;
            threads.reserve(producers);
            for (int producer = 0; producer < producers; ++producer) {
                threads.emplace_back([&, producer] {
                    Meddler(runtime, pool, runs, round * producers + producer)
                        .submitAndMeddle(tasksEach, producer < 2);
                });
            }
        }
        ASSERT_EQ(std::ranges::count(counter.fates, 1), producers * tasksEach) << "round " << round;
        ASSERT_EQ(counter.ran, runs);
    }
}

/// Real threads, for as long as the system grants them.
class StingyRuntime final : public Runtime {
public:
    StingyRuntime() : Runtime(Threading::Parallel) {}

    ThreadId spawn(Role role, std::function<void()> body) override {
        if (refusing)
            throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again));
        return m_threads.spawn(role, std::move(body));
    }
    WaitEnd park(Instant deadline, Timer timer) override { return m_threads.park(deadline, timer); }
    void unpark(Thread& thread) override { m_threads.unpark(thread); }
    void settle() override {}
    void abandon() override { m_threads.abandon(); }
    bool abandoned() const override { return m_threads.abandoned(); }

    std::atomic<bool> refusing = false;

private:
    Instant readClock() const override { return m_threads.now(); }
    Thread& findCurrent() override { return m_threads.current(); }

    ThreadRuntime m_threads;
};

TEST(StressOnThreads, ARefusedThreadIsTheSubmittersErrorAndThePoolCarriesOn) {
    for (const int core : {0, 1}) {
        StingyRuntime runtime;
        FateCounter counter;
        {
            Executor pool(runtime, {.core = core}, {}, &counter);
            runtime.refusing = true;
            EXPECT_THROW(pool.post([] {}), std::system_error);
            EXPECT_EQ(pool.counts().workers + pool.counts().queued, 0);
            runtime.refusing = false;
            EXPECT_EQ(pool.submit([] { return 7; }).get(), 7);
        }
        EXPECT_THAT(counter.fates, testing::ElementsAre(1, 1));
        EXPECT_EQ(counter.ran, 1);
    }
}

TEST(StressOnThreads, AStuckWorkerThatCannotBeReplacedStillRunsTheQueue) {
    StingyRuntime runtime;
    Gate release(runtime);
    Gate started(runtime);
    Executor pool(runtime, {.replaceStuckAfter = 1h});
    pool.post([&] {
        started.open();
        release.pass();
    });
    started.pass();
    const Future<int> queued = pool.submit([] { return 7; });
    runtime.refusing = true;
    pool.change({.replaceStuckAfter = 1ns});
    EXPECT_EQ(queued.wait(20ms), WaitEnd::TimedOut);
    release.open();
    EXPECT_EQ(queued.get(), 7);
}

using Reentry = OnBothRuntimes;
TEST_ON_BOTH_RUNTIMES(Reentry);

class Scripted final : public Policy {
public:
    explicit Scripted(std::function<void(Refusal&)> script) : m_script(std::move(script)) {}

    std::string_view name() const override { return "scripted"; }
    void handle(Refusal& refusal) override { m_script(refusal); }

private:
    std::function<void(Refusal&)> m_script;
};

TEST_P(Reentry, WhateverAPolicyThrowsGoesToTheSubmitter) {
    FateCounter counter;
    {
        Executor pool(runtime, {.queue = 0}, {std::make_shared<Scripted>([](Refusal&) { throw 7; })},
                      &counter);
        occupy(pool);
        EXPECT_THROW(pool.post([] {}), int);
        release.open();
    }
    EXPECT_THAT(counter.fates, testing::ElementsAre(1, 1));
}

TEST_P(Reentry, APolicyMayCallItsOwnPool) {
    Executor pool(runtime, {.queue = 0});
    pool.setPolicies({std::make_shared<Scripted>([&pool](Refusal& refusal) {
        pool.setPolicies({});
        pool.change({.max = pool.settings().max + 2});
        pool.post([] {});
        refusal.tryAdmit();
    })});
    occupy(pool);
    EXPECT_EQ(pool.submit([] { return 7; }).get(), 7);
    release.open();
}

TEST_P(Reentry, ATaskMayCallItsOwnPool) {
    Executor pool(runtime, {});
    const Future<int> outer = pool.submit([&pool] {
        pool.change({.core = 2, .max = 2});
        const int inner = pool.submit([] { return 7; }).get();
        pool.shutdown();
        return inner;
    });
    EXPECT_EQ(outer.get(), 7);
    EXPECT_TRUE(pool.awaitTermination());
}

}  // namespace
}  // namespace poolscope::test
