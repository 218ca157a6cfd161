// A recorded pool that has stopped is never called healthy, and a healthy one is never called hung.
#include "poolscope/recording/hangs.h"
#include "poolscope/study/decision.h"
#include "poolscope/study/tuning.h"
#include "with_recording.h"

namespace poolscope::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

class DeadPools : public WithRecording {
protected:
    /// The pool's first workers are on tasks from before the recording.
    void addPoolWithBusyWorkers(std::uint32_t workers, std::uint32_t busy, std::uint32_t queue) {
        for (std::uint32_t worker = 1; worker <= busy; ++worker)
            file.add(0s, Kind::Worker, 100 + worker, {1, 1}, {"orders-1"});
        file.addPool(1, "orders", workers, queue);
    }

    /// A task comes every 50 ms. The worker serves each in 10 ms, unless that is 0.
    void addTasks(Instant from, Instant until, std::uint32_t worker) {
        for (Instant at = from; at < until; at += 50ms) {
            file.submit(at, outsider, 1, ++m_tasks);
            if (worker != 0) file.run(at, at + 10ms, worker, m_tasks);
        }
        file.add(until, Kind::Tick, 0);
    }

    void addTaskThatNeverEnds(Instant at, std::uint32_t worker) {
        file.submit(at, outsider, 1, ++m_tasks);
        file.add(at, Kind::Start, worker, {m_tasks});
    }

    static std::vector<std::string_view> codesIn(const Report& report) {
        std::vector<std::string_view> codes(report.warnings.size());
        std::ranges::transform(report.warnings, codes.begin(), &Warning::code);
        return codes;
    }

    Tuning tuned(const std::vector<std::string>& overrides = {}) {
        return findSmallest(scenario(overrides), m_aims, {}, {.runs = 2});
    }

    void expectNoSize(std::string_view code) {
        const Tuning tuning = tuned();
        EXPECT_FALSE(tuning.met || tuning.searched || tuning.headroom);
        EXPECT_EQ(tuning.bottleneck.value_or(Bottleneck{}).code, code);
        const Decision review = decide(scenario(), scenario({"pool.size=50"}), m_aims, {.runs = 2});
        EXPECT_FALSE(review.met);
        EXPECT_EQ(review.gap.value_or(Warning{}).code, code);
    }

private:
    Aims m_aims = parseAims({"lost<=1%", "p99<=1s"});
    std::uint32_t m_tasks = 1000;
};

TEST(PoolsThatStop, AreNamedSoonerThanOneHungTaskIs) {
    PoolActivity pool;
    pool.workers = pool.mostWorkers = 4;
    pool.tasks = 300;
    pool.ended = 236;
    pool.queued = 60;
    pool.longestEnded = 15ms;
    pool.open.assign(4, {.started = 2300ms});
    EXPECT_TRUE(hangsIn({&pool, 1}, 3s, 3s).at(0));
    pool.open.back().started = 2990ms;
    EXPECT_FALSE(hangsIn({&pool, 1}, 3s, 3s).at(0));
}

TEST_F(DeadPools, WorkersThatHungBeforeTheRecordingAreNamed) {
    addPoolWithBusyWorkers(4, 4, 1000);
    file.add(0s, Kind::Backlog, 0, {1, 30});
    addTasks(0s, 5s, 0);

    const Report real = runScenario(scenario());
    EXPECT_TRUE(real.isRecorded);
    EXPECT_EQ(std::pair(real.tally.submitted, real.tally.total(Fate::Unfinished)),
              (std::pair<std::int64_t, std::int64_t>(100, 100)));
    EXPECT_THAT(codesIn(real), ElementsAre("hung-workers"));
    EXPECT_EQ(check(scenario()).replayed.completed, 0);
    EXPECT_EQ(check(scenario()).warning().value_or(Warning{}).code, "hung-workers");
    expectNoSize("hung-workers");
}

TEST_F(DeadPools, AWhatIfBeginsWithTheHungWorkersButNotWithTheBacklog) {
    addPoolWithBusyWorkers(4, 4, 1000);
    file.add(0s, Kind::Backlog, 0, {1, 30});
    addTasks(0s, 5s, 0);

    const Report larger = whatIf({"pool.size=10"});
    EXPECT_FALSE(larger.isRecorded);
    EXPECT_EQ(std::pair(larger.tally.active(), larger.tally.queued), std::pair(10, 100 - 6));
    EXPECT_EQ(larger.tally.total(Fate::Completed), 0);
    EXPECT_THAT(codesIn(larger), ElementsAre("hung-workers"));
}

TEST_F(DeadPools, WorkOfItsOwnAsksWhatIfTheHangWereMended) {
    addPoolWithBusyWorkers(4, 4, 1000);
    addTasks(0s, 5s, 0);
    EXPECT_EQ(whatIf({"source.0.work=10ms"}).tally.total(Fate::Completed), 100);
    EXPECT_TRUE(tuned({"source.0.work=10ms"}).met);
}

TEST_F(DeadPools, ThreeOfFourHangThoughTheFourthKeepsUp) {
    addPoolWithBusyWorkers(4, 3, 10);
    addTasks(0s, 5s, 104);
    EXPECT_THAT(codesIn(runScenario(scenario())), ElementsAre("hung-workers"));
    EXPECT_EQ(whatIf({"pool.size=3"}).tally.total(Fate::Completed), 0);
    expectNoSize("hung-workers");
}

TEST_F(DeadPools, MoreWorkersAreNoCureWhereNoTaskHasEndedSinceTheHang) {
    file.addPool(1, "orders", 2, 1000);
    addTasks(0s, 2s, 101);
    addTaskThatNeverEnds(2s, 101);
    addTaskThatNeverEnds(2s, 102);
    addTasks(2100ms, 8s, 0);
    EXPECT_EQ(whatIf({"pool.size=20"}).tally.total(Fate::Completed), 40);
    expectNoSize("hung-workers");
}

TEST_F(DeadPools, WorkersThatHangOneByOneAreNamedWhileThereIsStillRoom) {
    file.addPool(1, "orders", 20, 10);
    addTasks(0s, 9s, 101);
    for (const std::uint32_t second : {1, 3, 5}) addTaskThatNeverEnds(1s * second, 101 + second);
    expectNoSize("hung-workers");
}

TEST_F(DeadPools, ADeadlockIsNamedAndReplayed) {
    file.addPool(1, "orders", 2, 1000);
    for (const std::uint32_t worker : {101, 102}) addTaskThatNeverEnds(0s, worker);
    for (const std::uint32_t worker : {101, 102}) {
        file.submit(5ms, worker, 1, worker);
        file.add(5ms, Kind::Wait, worker, {worker});
    }
    addTasks(50ms, 5s, 0);
    EXPECT_THAT(codesIn(runScenario(scenario())), ElementsAre("deadlock"));
    EXPECT_EQ(check(scenario()).replayed.completed, 0);
    expectNoSize("deadlock");
}

TEST_F(DeadPools, HungHoldersOfTheConnectionsGetNoAdviceToAddSome) {
    file.addPool(1, "orders", 50, 10);
    file.add(0s, Kind::Connections, 0, {5, 1, 100}, {"db"});
    addTaskThatNeverEnds(0s, 101);
    file.add(0s, Kind::Borrow, 101, {5});
    file.add(0s, Kind::BorrowEnd, 101, {1});
    for (std::uint32_t task = 1; task <= 30; ++task) {
        const Instant at = 200ms * task;
        file.submit(at, outsider, 1, task);
        file.add(at, Kind::Start, 102, {task});
        file.add(at, Kind::Borrow, 102, {5});
        file.add(at + 100ms, Kind::BorrowEnd, 102, {0});
        file.add(at + 100ms, Kind::End, 102);
    }
    EXPECT_THAT(codesIn(runScenario(scenario())), ElementsAre("hung-workers"));
}

TEST_F(DeadPools, OneWithABacklogIsNamedThoughNoTaskComes) {
    addPoolWithBusyWorkers(2, 2, 10);
    file.add(0s, Kind::Backlog, 0, {1, 3});
    file.add(4s, Kind::Tick, 0);
    EXPECT_EQ(runScenario(scenario()).tally.total(Fate::Unfinished), 5);
    expectNoSize("hung-workers");
}

TEST_F(DeadPools, LoopsThatAreMeantToGoOnAreNoHang) {
    addPoolWithBusyWorkers(8, 1, 10);
    addTasks(0s, 5s, 108);
    file.add(0s, Kind::Worker, 201, {2, 1}, {"consumer-1"});
    file.addPool(2, "consumer", 1, 10);
    file.add(5s, Kind::Closing, 0, {}, {"stopped"});

    const Report real = runScenario(scenario());
    EXPECT_THAT(codesIn(real), ElementsAre());
    ASSERT_EQ(real.notes.size(), 2);
    EXPECT_THAT(real.notes[0].arguments, ElementsAre("orders", "1"));
    EXPECT_THAT(real.notes[1].arguments, ElementsAre("consumer"));
    // The loop keeps one worker, so the load needs a second.
    EXPECT_EQ(tuned().best.set.front().value, "2");
}

TEST_F(DeadPools, ATaskThatWasCutShortGetsAtLeastTheWorkThatWasSeen) {
    file.addPool(1, "orders", 2, 10);
    addTasks(0s, 1s, 101);
    addTaskThatNeverEnds(700ms, 102);
    EXPECT_GE(whatIf({"duration=none"}).response.value_or(LatencySummary{}).max, 300ms);
}

TEST_F(DeadPools, AClassOfTaskThatNeverRanGetsSomeWork) {
    file.addPool(1, "orders", 1, 10);
    file.add(0s, Kind::Class, 0, {7}, {"Rare"});
    addTasks(0s, 1s, 101);
    file.add(1s, Kind::Submit, outsider, {1, 5, 7});
    file.add(1s, Kind::SubmitEnd, outsider);
    EXPECT_EQ(whatIf({"duration=none"}).sources.back().response.value_or(LatencySummary{}).max, 10ms);
}

/// The queued tasks of such a pool wait although a worker is free, which no replay does.
class PoolsWithAnUnseenLimit : public DeadPools {
protected:
    void addTasksServedEvery(Span gap) {
        file.addPool(1, "orders", 1, 1000);
        for (std::uint32_t task = 1; task <= 200; ++task) {
            file.submit(50ms * task, outsider, 1, task);
            if (gap * task < 10s) file.run(gap * task, gap * task + 10ms, 101, task);
        }
    }
};

TEST_F(PoolsWithAnUnseenLimit, AWideMissInThroughputGetsNoSizeAndIsNotPutDownToChance) {
    addTasksServedEvery(100ms);
    const Check result = check(scenario());
    EXPECT_FALSE(result.agrees);
    EXPECT_THAT(result.explanations.at(0).inEnglish(), testing::StartsWith("The real workers were held up"));
    expectNoSize("replay-misses");
}

TEST_F(PoolsWithAnUnseenLimit, ASmallerMissLeadsTheCaveats) {
    addTasksServedEvery(60ms);
    const Tuning tuning = tuned();
    EXPECT_TRUE(tuning.met);
    EXPECT_THAT(tuning.doubts.at(0).inEnglish(), testing::HasSubstr("throughput by 20 %"));
}

TEST_F(DeadPools, APoolForEachRequestIsOnePoolAndAFinding) {
    file.add(0s, Kind::Class, 0, {0}, {"Report"});
    for (std::uint32_t pool = 1; pool <= 300; ++pool) {
        const Instant at = 10ms * pool;
        file.add(at, Kind::Pool, 0, {pool, 1, 1, 10},
                 {"java.util.concurrent.LinkedBlockingQueue", "", "0", "0", "0"});
        file.add(at, Kind::Submit, outsider, {pool, pool});
        file.add(at, Kind::Hire, outsider, {pool, 1000 + pool, pool}, {"pool-1-thread-1"});
        file.add(at, Kind::SubmitEnd, outsider);
        file.run(at, at + 25ms, 1000 + pool, 0);
        file.add(at + 25ms, Kind::Leave, 1000 + pool, {pool});
    }
    const Report real = runScenario(scenario());
    ASSERT_EQ(real.pools.size(), 1);
    EXPECT_EQ(real.pools[0].figures.name, "short-lived-Report");
    EXPECT_EQ(std::pair(real.tally.total(Fate::Completed), real.tally.largest),
              (std::pair<std::int64_t, int>(300, 3)));
    ASSERT_THAT(codesIn(real), ElementsAre("pool-per-request"));
    EXPECT_THAT(real.warnings[0].text.arguments, ElementsAre("300"));
    EXPECT_TRUE(check(scenario()).agrees);
}

TEST(StalledScenarios, GetNoSizeAndMeetNoGoal) {
    const Aims aims = parseAims({"lost<=1%"});
    // Its callers wait for ever, so nothing is lost and nothing piles up.
    const Scenario deadlocked = readScenario(
        "duration = '20s'\npool.core = 2\n"
        "source = [{ think = '10ms', callers = 2, work = '10ms', children = 1, wait = 'forever' }]");
    EXPECT_EQ(findSmallest(deadlocked, aims, {}, {.runs = 2}).bottleneck.value_or(Bottleneck{}).code,
              "deadlock");
    EXPECT_FALSE(decide(deadlocked, deadlocked, aims, {.runs = 2}).met);
    EXPECT_EQ(
        findSmallest(deadlocked, aims, {parseAxis("pool.size=1..8")}, {.runs = 2}).best.set.front().value,
        "3");
}

}  // namespace
}  // namespace poolscope::test
