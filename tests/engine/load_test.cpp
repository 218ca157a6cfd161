// Sources, callers and what tasks do. The times are worked out from docs/scenarios.md.

#include "play.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"

namespace poolscope::test {
namespace {

using testing::ElementsAre;

std::vector<double> submissionsOf(const Report& report) {
    std::vector<double> times;
    for (const TaskRecord& task : report.tasks.value_or(std::deque<TaskRecord>{}))
        times.push_back(toMilliseconds(task.submitted));
    return times;
}

TEST(Source, KeepsToStartStopAndCount) {
    constexpr std::string_view toml =
        R"(source = [{ every = "1s", start = "2s", stop = "5s", work = "1ms" }])";
    EXPECT_THAT(submissionsOf(play(toml)), ElementsAre(2000, 3000, 4000));
    EXPECT_THAT(submissionsOf(play(toml, {"source.0.count=2"})), ElementsAre(2000, 3000));
    EXPECT_EQ(play(toml).ended, 4001ms);  // neither stop nor keep-alive prolongs it
}

TEST(Source, ANewRateDrawsThePendingGapAgain) {
    const Report report = play(R"(
        source = [{ every = "10s", count = 3, work = "1ms" }]
        change = [{ at = "1s", rate = 4 }])");
    EXPECT_THAT(submissionsOf(report), ElementsAre(0, 1250, 1500));
}

TEST(Source, ArrivalsAreTheSameWhateverThePoolDoes) {
    constexpr std::string_view toml = R"(
        pool = { queue = 1 }
        source = [{ rate = 50, count = 200, work = { distribution = "exponential", mean = "50ms" } }])";
    EXPECT_EQ(submissionsOf(play(toml)), submissionsOf(play(toml, {"pool.core=9", "source.0.work=1s"})));
    EXPECT_NE(submissionsOf(play(toml)), submissionsOf(play(toml, {"seed=2"})));
}

TEST(Source, ACallerThatIsNotWokenDoesWhatOneThatIsWould) {
    const auto* const toml = R"(
        duration = "20s"
        pool = { core = 2, max = 3, queue = 2, keep_alive = "100ms" }
        change = [{ at = "0s", policy = "abort" }]
        source = [{ rate = 30, callers = 3, work = { distribution = "exponential", mean = "100ms" } },
                  { every = "100ms", work = "100ms" }])";
    const Report unwoken = play(toml);
    const Report woken = play(toml, {"pool.policy=caller-runs"});  // which could have held one
    EXPECT_GT(woken.tally.total(Fate::Rejected), 50);
    EXPECT_EQ(livesOf(unwoken), livesOf(woken));
    EXPECT_EQ(submissionsOf(unwoken), submissionsOf(woken));
}

TEST(Source, AHeldUpCallerLeavesABacklog) {
    constexpr std::string_view toml = R"(
        duration = "2500ms"
        pool = { core = 9 }
        source = [{ every = "500ms", work = "1s", wait = "forever" }])";
    EXPECT_THAT(submissionsOf(play(toml)), ElementsAre(0, 1000, 2000));
    EXPECT_EQ(play(toml).tally.backlog, 3);
    EXPECT_THAT(submissionsOf(play(toml, {"change=[{ at = '700ms', callers = 2 }]"})),
                ElementsAre(0, 700, 1000, 1700, 2000));
}

TEST(Source, ARetryGoesAheadOfTheBacklogAndObeysStop) {
    constexpr std::string_view toml = R"(
        pool = { core = 9 }
        source = [{ every = "100ms", count = 2, work = "5s", wait = "1s", retries = 1 }])";
    const Report report = play(toml);
    EXPECT_THAT(livesOf(report), ElementsAre("interrupted 0-1000", "interrupted 1000-2000",
                                             "interrupted 2000-3000", "interrupted 3000-4000"));
    EXPECT_EQ(report.tally.timedOut, 4);
    EXPECT_EQ(play(toml, {"source.0.stop=3s"}).tally.submitted, 3);
}

TEST(Source, AClosedLoopThinksAfterAnErrorToo) {
    const Report report = play(R"(
        pool = { queue = 0 }
        source = [{ think = "700ms", callers = 2, count = 5, work = "1s" }])");
    EXPECT_THAT(livesOf(report), ElementsAre("completed 0-1000", "rejected -0", "rejected -700",
                                             "completed 1400-2400", "rejected -1700"));
    EXPECT_EQ(report.ended, 2400ms);
}

TEST(Entries, OneThatItsCallerNeverGetsToIsUnsent) {
    const Report report = play(R"(
        pool = { queue = 0, policy = "discard" }
        task = [{ at = "3s", work = "1s" }, { at = "0s", work = "1s" }, { at = "0s", work = "1s", wait = "forever" }])");
    EXPECT_THAT(livesOf(report), ElementsAre("unsent", "completed 0-1000", "discarded -0"));
    EXPECT_EQ(report.tally.submitted, 2);
    EXPECT_EQ(report.ended, 1s);
}

TEST(OneInstant, ChangesGoFirstThenWorkersThenCallers) {
    constexpr std::string_view toml = R"(
        pool = { queue = 0 }
        task = [{ at = "0s", work = "1s" }, { at = "1s", work = "1s" }])";
    EXPECT_THAT(livesOf(play(toml)), ElementsAre("completed 0-1000", "completed 1000-2000"));
    EXPECT_EQ(livesOf(play(toml, {"change=[{ at = '1s', action = 'shutdown' }]"}))[1], "rejected -1000");
    const Report justInTime = play(toml, {"task.0.wait=1s", "duration=1s"});
    EXPECT_THAT(livesOf(justInTime), ElementsAre("completed 0-1000", "unfinished 1000-"));
    EXPECT_EQ(justInTime.tally.timedOut, 0);
}

TEST(Goodput, LeavesOutTasksWhoseCallerHadTimedOut) {
    const Report report = play(
        R"(task = [{ at = "0s", work = "3s", wait = "1s", on_timeout = "give-up" }, { at = "0s", work = "1s" }])");
    EXPECT_EQ(report.throughput(), 0.5);
    EXPECT_EQ(report.goodput(), 0.25);
}

TEST(Children, RunOnTheSamePoolWhileTheirParentWaits) {
    constexpr std::string_view toml = R"(
        pool = { core = 2 }
        task = [{ at = "0s", work = "1s", children = 2 }])";
    EXPECT_THAT(livesOf(play(toml)),
                ElementsAre("completed 0-3000", "completed 1000-2000", "completed 2000-3000"));
    EXPECT_THAT(livesOf(play(toml, {"pool.core=1"})),
                ElementsAre("unfinished 0-", "unfinished -", "unfinished -"));
    EXPECT_THAT(livesOf(play(toml, {"pool.queue=0"})),
                ElementsAre("failed 0-1000", "completed 1000-2000", "rejected -1000"));
    EXPECT_THAT(livesOf(play(toml, {"task.0.fails=true"})), ElementsAre("failed 0-1000"));
}

TEST(Cpu, IsSharedEquallyAtMostOneCoreEach) {
    constexpr std::string_view toml = R"(
        pool = { core = 3 }
        machine = { cores = 1 }
        task = [{ at = "0s", cpu = "2s" }, { at = "1s", cpu = "2s", work = "1s" }])";
    EXPECT_THAT(livesOf(play(toml)), ElementsAre("completed 0-3000", "completed 1000-5000"));
    EXPECT_THAT(livesOf(play(toml, {"machine.cores=8"})),
                ElementsAre("completed 0-2000", "completed 1000-4000"));
    EXPECT_THAT(livesOf(play(toml, {"task.1.wait=1s"})),
                ElementsAre("completed 0-2500", "interrupted 1000-2000"));
    EXPECT_EQ(livesOf(play(toml, {"change=[{ at = '2s', machine.cores = 2 }]"}))[0], "completed 0-2500");
}

constexpr std::string_view twoQueries = R"(
    pool = { core = 3 }
    connections = { size = 2 }
    task = [{ at = "0s", work = "2s", connection = true }, { at = "0s", work = "2s" },
            { at = "1500ms", work = "1s", connection = true }])";

TEST(Stall, HoldsUpOnlyWorkOnAConnectionAndOverlaps) {
    EXPECT_THAT(
        livesOf(play(twoQueries, {"change=[{ at = '1s', stall = '2s' }, { at = '2s', stall = '2s' }]"})),
        ElementsAre("completed 0-5000", "completed 0-2000", "completed 1500-5000"));
}

TEST(Release, EndsAStallAndTheWorkOfRunningTasks) {
    EXPECT_THAT(
        livesOf(play(twoQueries,
                     {"change=[{ at = '1s', stall = '1h' }, { at = '1200ms', action = 'release' }]"})),
        ElementsAre("completed 0-1200", "completed 0-1200", "completed 1500-2500"));
}

TEST(Release, OfOneSourceLetsTheOthersCarryOn) {
    const Report report = play(R"(
        pool = { core = 2 }
        connections = { size = 2 }
        source = [{ name = "a", every = "0s", count = 1, work = "9s", connection = true },
                  { name = "b", every = "0s", count = 1, work = "9s", connection = true }]
        change = [{ at = "1s", stall = "1h" }, { at = "3s", action = "release", source = "b" }])");
    EXPECT_THAT(livesOf(report), ElementsAre("completed 0-11000", "completed 0-3000"));
}

TEST(Connections, SeveralAreTakenOneByOneAndCanDeadlock) {
    constexpr std::string_view toml = R"(
        pool = { core = 2 }
        connections = { size = 3 }
        task = [{ at = "0s", work = "2s", connection = 2 }, { at = "100ms", work = "2s", connection = 2 }])";
    EXPECT_THAT(livesOf(play(toml)), ElementsAre("completed 0-2000", "completed 100-3000"));
    EXPECT_THAT(livesOf(play(toml, {"connections.size=2"})), ElementsAre("unfinished 0-", "unfinished 100-"));
    EXPECT_THAT(livesOf(play(toml, {"connections.size=2", "connections.max_wait=1s"})),
                ElementsAre("failed 0-2000", "completed 100-3000"));
}

TEST(Limits, ARunThatHaltsAtAnyEventStopsThereAndCanBeTornDown) {
    const Scenario scenario = readScenario(R"(
        duration = "1h"
        pool = { core = 4, queue = 4 }
        source = [{ rate = 40, work = { distribution = "exponential", mean = "100ms" } }])");
    for (int batches = 1; batches <= 60; ++batches) {
        VirtualRuntime runtime;
        int left = batches;
        int arrivedLater = 0;
        const auto sink = [&](const Batch& batch) {
            if (--left == 0) runtime.halt();
            for (const Event& event : batch.events)
                arrivedLater += left < 0 && std::holds_alternative<event::Arrived>(event.what) ? 1 : 0;
        };
        poolscope::Run run(runtime, scenario, sink, Delivery::AlsoWhenFull);
        run.playToEnd();
        EXPECT_LT(run.flush(), 1h);
        EXPECT_LE(arrivedLater, 1) << batches;
    }
}

TEST(Limits, ARunEndsWithItsReportSoFar) {
    const Report threads = play(R"(
        pool = { core = 0, max = "unbounded", queue = 0 }
        source = [{ every = "1ms", count = 30000, work = "1h" }])");
    ASSERT_FALSE(threads.warnings.empty());
    EXPECT_EQ(threads.warnings[0].code, "limit-reached");
    EXPECT_NEAR(threads.tally.largest, limit::virtualThreads, 10);

    const Report waiting = runScenario(
        readScenario(R"(source = [{ every = "0s", count = 20000000, work = "1s", wait = "forever" }])"));
    ASSERT_FALSE(waiting.warnings.empty());
    EXPECT_THAT(waiting.warnings[0].message(), testing::HasSubstr("10000000 tasks waiting"));
    EXPECT_NEAR(static_cast<double>(waiting.tally.backlog), 1e7, 5000);
}

}  // namespace
}  // namespace poolscope::test
