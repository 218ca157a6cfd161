#include "play.h"
#include "poolscope/files/scenario_file.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/thread_runtime.h"
#include "poolscope/runtime/virtual_runtime.h"

namespace poolscope::test {
namespace {

/// The first letter of each task's fate, or P for deferred.
std::string fatesUnder(const std::string& policy, Clock clock) {
    std::unique_ptr<PacedRuntime> runtime = std::make_unique<VirtualRuntime>();
    if (clock == Clock::Real) {
        auto threads = std::make_unique<ThreadRuntime>(ThreadRuntimeOptions{.horizon = Instant{}});
        threads->setSpeed(200);
        runtime = std::move(threads);
    }
    TaskLog log;
    const auto fold = [&log](const Batch& batch) {
        for (const Event& event : batch.events) log.add(event);
    };
    Run run(*runtime, readScenario(scenarioText("ten-tasks"), {{"pool.policy=" + policy}}), fold,
            Delivery::OnRequestOnly);
    runtime->advanceTo(Instant{});  // the burst is over before the clock moves, however slow the machine
    run.playToEnd();
    run.flush();
    std::string fates;
    for (const TaskRecord& task : log.take())
        fates += task.fate == Fate::Compensated ? 'P' : nameOf(task.fate).front();
    return fates;
}

TEST(TenTasks, MeetJavasFatesOnBothClocks) {
    for (const Clock clock : {Clock::Virtual, Clock::Real}) {
        SCOPED_TRACE(nameOf(clock));
        EXPECT_EQ(fatesUnder("abort", clock), "ccccccrrrr");
        EXPECT_EQ(fatesUnder("discard", clock), "ccccccdddd");
        EXPECT_EQ(fatesUnder("compensate", clock), "ccccccPPPP");
        EXPECT_EQ(fatesUnder("discard-oldest", clock), "ceeeeccccc");
        EXPECT_EQ(fatesUnder("caller-runs", clock), "cccccccccc");
    }
}

TEST(TenTasks, TheCallerRunsSixAndEight) {
    const Report report = play(scenarioText("ten-tasks"), {"pool.policy=CallerRunsPolicy"});
    const Lines lives = livesOf(report);
    EXPECT_EQ(lives[6], "completed 0-1000 caller");
    EXPECT_EQ(lives[8], "completed 1000-2000 caller");
    EXPECT_EQ(report.tally.callerRan, 2);
    EXPECT_EQ(report.ended, 8s);
    EXPECT_EQ(report.throughput(), 1.25);
    EXPECT_EQ(report.response, (LatencySummary{3900ms, 3s, 8s, 8s, 8s}));  // from when each was due
}

}  // namespace
}  // namespace poolscope::test
