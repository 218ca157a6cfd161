#include <algorithm>

#include "on_both_runtimes.h"

namespace poolscope::test {
namespace {

using ExecutorTest = OnBothRuntimes;
TEST_ON_BOTH_RUNTIMES(ExecutorTest);

constexpr PoolSettings oneWorkerOneSlot{.core = 1, .max = 1, .queue = 1};

void nothing() {}

TEST_P(ExecutorTest, AFutureCarriesItsValueOrItsException) {
    Executor pool(runtime, {});
    const auto thrown = pool.submit([]() -> int { throw std::range_error("no"); });
    const auto moveOnly = pool.submit([owned = std::make_unique<int>(6)] { return *owned * 7; });
    EXPECT_THROW(thrown.get(), std::range_error);
    EXPECT_EQ(thrown.fate(), Fate::Failed);
    EXPECT_EQ(moveOnly.get(), 42);
}

TEST_P(ExecutorTest, FuturesOfAnySizeKeepTheirValuesWhileOtherTasksComeAndGoAndAfterThePool) {
    struct alignas(128) Wide {
        std::array<int, 500> numbers;
    };
    std::optional<Executor> pool(std::in_place, runtime, PoolSettings{});
    Future<int> small = pool->submit([] { return 1; });
    const Future<Wide> wide = pool->submit([] { return Wide{{2}}; });
    for (int task = 0; task < 100; ++task) pool->submit([task] { return task; }).get();
    pool.reset();
    EXPECT_EQ(small.get(), 1);
    EXPECT_EQ(wide.get().numbers[0], 2);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(&wide.get()) % alignof(Wide), 0U);

    small = Executor(runtime, {}).submit([] { return 3; });
    EXPECT_EQ(small.get(), 3);
}

TEST_P(ExecutorTest, AWorkerThatIsAlreadyStuckIsReplacedOnceThatIsTurnedOn) {
    Executor pool(runtime, {});
    const Instant submitted = runtime.now();
    occupy(pool);
    const auto behind = pool.submit([this] { return runtime.now(); });
    pool.change({.replaceStuckAfter = 5ms});
    EXPECT_GE(behind.get(), submitted + 5ms);
    release.open();
}

TEST_P(ExecutorTest, ATaskThatThrowsLeavesItsWorkerAlive) {
    Executor pool(runtime, {});
    const auto threadId = [this] { return runtime.current().id; };
    const ThreadId before = pool.submit(threadId).get();
    pool.submit([] { throw std::runtime_error("no"); });
    EXPECT_EQ(pool.submit(threadId).get(), before);
}

TEST_P(ExecutorTest, FillsCoreThenTheQueueThenMaxThenRejects) {
    Executor pool(runtime, {.core = 1, .max = 2, .queue = 1});
    occupy(pool);
    const auto queued = pool.submit(nothing);
    EXPECT_EQ(pool.counts().workers, 1);
    occupy(pool);  // overtakes the queue
    EXPECT_EQ(pool.counts().workers, 2);
    EXPECT_FALSE(queued.isDone());
    EXPECT_THROW(pool.submit(nothing), RejectedError);
    release.open();
    EXPECT_NO_THROW(queued.get());
}

TEST_P(ExecutorTest, AnExtraWorkerLeavesAfterItsKeepAlive) {
    Awaited<event::WorkerLeft> left(runtime);
    Executor pool(runtime, {.core = 1, .max = 2, .queue = 0, .keepAlive = 1ms}, {}, &left);
    occupy(pool);
    occupy(pool);
    release.open();
    left.wait();
    EXPECT_EQ(pool.counts().workers, 1);
}

TEST_P(ExecutorTest, RaisingCoreStartsWorkersForTheQueue) {
    Executor pool(runtime, {});
    occupy(pool);
    const auto queued = pool.submit([] { return 1; });
    pool.change({.core = 4, .max = 4});
    EXPECT_EQ(queued.get(), 1);
    EXPECT_EQ(pool.counts().workers, 2);
    release.open();
}

TEST_P(ExecutorTest, AnImpossibleChangeChangesNothing) {
    Executor pool(runtime, oneWorkerOneSlot);
    EXPECT_THROW(pool.change({.core = 2, .queue = 9}), std::invalid_argument);
    EXPECT_EQ(pool.settings(), oneWorkerOneSlot);
}

TEST_P(ExecutorTest, CallerRunsUsesTheSubmittingThread) {
    Executor pool(runtime, {.queue = 0}, {policy::callerRuns()});
    occupy(pool);
    EXPECT_EQ(pool.submit([this] { return runtime.current().id; }).get(), runtime.current().id);
    release.open();
}

TEST_P(ExecutorTest, NobodyIsToldOfAnEvictedTask) {
    Executor pool(runtime, oneWorkerOneSlot, {policy::discardOldest()});
    const auto running = occupy(pool);
    const auto evicted = pool.submit(nothing);
    const auto newest = pool.submit(nothing);
    release.open();
    newest.get();
    EXPECT_EQ(running.fate(), Fate::Completed);
    EXPECT_EQ(evicted.fate(), Fate::Evicted);
    EXPECT_THROW(evicted.get(1ms), TimeoutError);
}

TEST_P(ExecutorTest, BlockHoldsTheCallerUntilThereIsRoom) {
    Awaited<event::HeldUp> heldUp(runtime);
    Executor pool(runtime, {.queue = 0}, {policy::block()}, &heldUp);
    Executor callers(runtime, {});
    occupy(pool);
    const auto caller = callers.submit([&] { return pool.submit([] { return 5; }).get(); });
    heldUp.wait();
    EXPECT_FALSE(caller.isDone());
    release.open();
    EXPECT_EQ(caller.get(), 5);
}

TEST_P(ExecutorTest, AChainEndsInAbort) {
    Executor pool(runtime, {.queue = 0},
                  {policy::compensate(1), policy::newThread(1), policy::retry(2, 1ms)});
    occupy(pool);
    EXPECT_EQ(pool.submit(nothing).fate(), Fate::Compensated);
    const auto extra = occupy(pool);
    EXPECT_THROW(pool.submit(nothing), RejectedError);
    release.open();
    EXPECT_NO_THROW(extra.get());
}

TEST_P(ExecutorTest, CancelTrueEndsOnlyWorkThatHeedsInterrupts) {
    Executor pool(runtime, {.core = 2, .max = 2});
    const auto deaf = occupy(pool, Interrupts::Ignored);
    const auto heeding = occupy(pool, Interrupts::Heeded);
    EXPECT_TRUE(deaf.cancel(true));
    EXPECT_TRUE(heeding.cancel(true));
    const auto interruptLingers = pool.submit([this] { return runtime.current().takeInterrupt(); });
    EXPECT_FALSE(interruptLingers.get());
    EXPECT_EQ(heeding.fate(), Fate::Interrupted);
    EXPECT_THROW(deaf.get(), CancelledError);
    EXPECT_EQ(deaf.fate(), Fate::Unfinished);  // it says that it is cancelled, and still has its worker
    EXPECT_FALSE(deaf.cancel(true));
    release.open();
}

TEST_P(ExecutorTest, ACancelledTaskKeepsItsSlotUntilPurge) {
    Executor pool(runtime, oneWorkerOneSlot);
    occupy(pool);
    pool.submit([] { ADD_FAILURE(); }).cancel(false);
    EXPECT_THROW(pool.submit(nothing), RejectedError);
    pool.purge();
    EXPECT_NO_THROW(pool.submit(nothing));
    release.open();
}

TEST_P(ExecutorTest, ShutdownRunsTheQueueAndRefusesTheRest) {
    Executor pool(runtime, {});
    occupy(pool, Interrupts::Heeded);
    const auto queued = pool.submit(nothing);
    pool.shutdown();
    EXPECT_THROW(pool.submit(nothing), RejectedError);
    EXPECT_FALSE(pool.awaitTermination(1ms));
    release.open();
    EXPECT_TRUE(pool.awaitTermination());
    EXPECT_EQ(queued.fate(), Fate::Completed);
}

TEST_P(ExecutorTest, ShutdownNowDrainsAndInterrupts) {
    Executor pool(runtime, {});
    const auto running = occupy(pool, Interrupts::Heeded);
    const auto queued = pool.submit(nothing);
    pool.shutdownNow();
    EXPECT_TRUE(pool.awaitTermination());
    EXPECT_EQ(running.fate(), Fate::Interrupted);
    EXPECT_EQ(queued.fate(), Fate::Drained);
}

TEST_P(ExecutorTest, AStuckWorkerIsReplaced) {
    Executor pool(runtime, {.replaceStuckAfter = 1ms});
    const auto stuck = occupy(pool);
    EXPECT_EQ(pool.submit([] { return 3; }).get(), 3);
    EXPECT_FALSE(stuck.isDone());
    release.open();
}

TEST_P(ExecutorTest, ADroppedTasksStateIsDestroyedAtOnceAndOutsideTheLock) {
    Executor pool(runtime, oneWorkerOneSlot, {policy::discardOldest()});
    occupy(pool);  // stuck throughout
    int destroyed = 0;
    const auto submitWithState = [&] {
        // On real threads, asking the pool would deadlock under its lock.
        const std::shared_ptr<void> state(nullptr, [&](void*) { destroyed += pool.counts().workers; });
        return pool.submit([state] {});
    };
    const auto evicted = submitWithState();  // holding the future does not keep the state
    const auto purged = submitWithState();
    EXPECT_EQ(destroyed, 1);
    pool.setPolicies({policy::discard()});
    const auto discarded = submitWithState();
    EXPECT_EQ(destroyed, 2);
    purged.cancel(false);
    pool.purge();
    EXPECT_EQ(destroyed, 3);
    const auto drained = submitWithState();
    pool.shutdownNow();
    EXPECT_EQ(destroyed, 4);
    release.open();
}

TEST_P(ExecutorTest, EveryTaskRunsOnceWhileThePoolIsResized) {
    constexpr int submitters = 4;
    constexpr int tasksEach = 500;
    std::vector<std::atomic<int>> runs(std::size_t{submitters} * tasksEach);
    {
        Executor pool(runtime, {.core = 2, .max = 4, .queue = 3, .keepAlive = 0s}, {policy::callerRuns()});
        Executor callers(runtime, {.core = submitters, .max = submitters});
        for (int caller = 0; caller < submitters; ++caller) {
            callers.submit([&, caller] {
                for (int task = 0; task < tasksEach; ++task) {
                    pool.submit([&runs, index = caller * tasksEach + task] { ++runs[index]; });
                    if (task % 50 == 0)
                        pool.change({.core = task % 3, .max = 2 + task % 4, .queue = task % 7});
                }
            });
        }
    }
    EXPECT_TRUE(std::ranges::all_of(runs, [](const auto& count) { return count == 1; }));
}

TEST_P(ExecutorTest, AbandoningDoesNotWaitForStuckWork) {
    Executor pool(runtime, {});
    bool finished = false;
    pool.submit([&] {
        release.open();
        runtime.sleepUntil(after(runtime.now(), 1000h), Interrupts::Ignored);
        finished = true;
    });
    release.pass();
    runtime.abandon();
    EXPECT_FALSE(finished);
}

}  // namespace
}  // namespace poolscope::test
