// What Java has no reference for. The times are worked out from docs/pool.md.

#include "play.h"

namespace poolscope::test {
namespace {

using testing::ElementsAre;

/// One worker and a hand-off, so every task after the first is refused until 1 s.
constexpr std::string_view threeAtOnce = R"(
    pool = { core = 1, queue = 0 }
    task = [{ at = "0s", work = "1s", caller = "a" }, { at = "10ms", work = "1s", caller = "b" },
            { at = "20ms", work = "1s", caller = "c" }])";

Lines under(const std::string& policy) {
    return livesOf(play(threeAtOnce, {"pool.policy=" + policy}));
}

TEST(Retry, DoublesItsPauseAndThenPassesOn) {
    EXPECT_THAT(under("retry"), ElementsAre("completed 0-1000", "rejected -710", "rejected -720"));
    EXPECT_THAT(under("{ kind = 'retry', attempts = 4 }"),
                ElementsAre("completed 0-1000", "completed 1510-2510", "rejected -1520"));
}

TEST(NewThread, RunsOutsideThePoolUpToItsLimit) {
    EXPECT_THAT(under("{ kind = 'new-thread', limit = 1 }"),
                ElementsAre("completed 0-1000", "completed 10-1010 extra", "rejected -20"));
}

TEST(Block, ServesCallersInOrderAndPassesOnAfterItsTimeout) {
    EXPECT_THAT(under("block"),
                ElementsAre("completed 0-1000", "completed 1000-2000", "completed 2000-3000"));
    EXPECT_THAT(under("[{ kind = 'block', timeout = '1s' }, 'caller-runs']"),
                ElementsAre("completed 0-1000", "completed 1000-2000", "completed 1020-2020 caller"));
}

TEST(Compensate, PassesOnWhenFull) {
    EXPECT_THAT(under("[{ kind = 'compensate', capacity = 1 }, 'discard']"),
                ElementsAre("completed 0-1000", "compensated -10", "discarded -20"));
}

TEST(Compensate, RedeliversOldestFirstAtEachMultiple) {
    EXPECT_THAT(under("{ kind = 'compensate', redeliver_every = '400ms' }"),
                ElementsAre("completed 0-1000", "completed 1200-2200", "completed 2400-3400"));
}

TEST(Compensate, DropsACancelledTaskAndStopsAtShutdown) {
    const std::string policy = "pool.policy={ kind = 'compensate', redeliver_every = '400ms' }";
    EXPECT_THAT(livesOf(play(threeAtOnce, {policy, "task.1.wait=100ms"})),
                ElementsAre("completed 0-1000", "cancelled -110", "completed 1200-2200"));
    EXPECT_THAT(livesOf(play(threeAtOnce, {policy, "change=[{ at = '1300ms', action = 'shutdown' }]"})),
                ElementsAre("completed 0-1000", "completed 1200-2200", "compensated -20"));
}

TEST(DiscardOldest, PassesOnAtAHandOff) {
    EXPECT_THAT(under("discard-oldest"), ElementsAre("completed 0-1000", "rejected -10", "rejected -20"));
}

TEST(Chain, ASubmissionKeepsTheOneThatItBeganWith) {
    const Report report = play(threeAtOnce, {"pool.policy=[{ kind = 'block', timeout = '100ms' }, 'discard']",
                                             "change=[{ at = '15ms', policy = 'abort' }]"});
    EXPECT_THAT(livesOf(report), ElementsAre("completed 0-1000", "discarded -110", "rejected -20"));
}

constexpr std::string_view threeQueued = R"(
    pool = { core = 1, queue = 3 }
    task = [{ at = "0s", work = "1s" }, { at = "0s", work = "1s", priority = 1 },
            { at = "0s", work = "1s", priority = 5 }, { at = "0s", work = "1s", priority = 1 }])";

TEST(Order, DecidesWhichTaskRunsNext) {
    EXPECT_THAT(
        livesOf(play(threeQueued, {"pool.order=lifo"})),
        ElementsAre("completed 0-1000", "completed 3000-4000", "completed 2000-3000", "completed 1000-2000"));
    EXPECT_THAT(
        livesOf(play(threeQueued, {"pool.order=priority"})),
        ElementsAre("completed 0-1000", "completed 2000-3000", "completed 1000-2000", "completed 3000-4000"));
}

TEST(Order, AppliesToTheTasksAlreadyQueued) {
    EXPECT_THAT(
        livesOf(play(threeQueued, {"pool.order=priority", "change=[{ at = '1500ms', order = 'lifo' }]"})),
        ElementsAre("completed 0-1000", "completed 3000-4000", "completed 1000-2000", "completed 2000-3000"));
}

TEST(Order, DiscardOldestEvictsWhicheverWouldRunNext) {
    EXPECT_EQ(
        livesOf(play(threeQueued, {"pool.order=priority", "pool.queue=2", "pool.policy=discard-oldest"}))[2],
        "evicted -0");
}

constexpr std::string_view oneStuck = R"(
    pool = { core = 1 }
    task = [{ at = "0s", work = "5s" }, { at = "0s", work = "1s" }])";

TEST(ReplaceStuck, WritesAWorkerOffAndStartsAnother) {
    const Report report = play(oneStuck, {"pool.replace_stuck_after=2s"}, 1s);
    EXPECT_THAT(livesOf(report), ElementsAre("completed 0-5000", "completed 2000-3000"));
    EXPECT_THAT(sampled(report, &Sample::workers), testing::Each(1));
    EXPECT_THAT(sampled(report, &Sample::active), ElementsAre(1, 1, 1, 0, 0, 0));
}

TEST(ReplaceStuck, SetLateAppliesToRunningTasks) {
    EXPECT_EQ(livesOf(play(oneStuck, {"change=[{ at = '3s', replace_stuck_after = '2s' }]"}))[1],
              "completed 3000-4000");
}

}  // namespace
}  // namespace poolscope::test
