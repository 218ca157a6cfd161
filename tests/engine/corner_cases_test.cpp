#include <gmock/gmock.h>

#include "play.h"

namespace poolscope::test {

namespace {

using testing::ElementsAre;

Report corner(const std::string& name, const Lines& overrides = {}) {
    return play(readScenarioText(POOLSCOPE_TESTS "/samples/contract/" + name + ".toml"), overrides);
}

TEST(Corners, ADeferredTaskIsCancelledAtOnceAndNeverRuns) {
    EXPECT_THAT(livesOf(corner("cancel-while-parked")), ElementsAre("completed 0-2000", "cancelled -600"));
    const Report redelivered =
        corner("cancel-while-parked",
               {"pool.policy={ kind = 'compensate', redeliver_every = '1s' }", "duration=5s"});
    EXPECT_THAT(livesOf(redelivered), ElementsAre("completed 0-2000", "cancelled -600"));
    EXPECT_EQ(redelivered.tally.total(Fate::Cancelled), 1);
    EXPECT_EQ(redelivered.tally.total(Fate::Compensated), 0);
}

TEST(Corners, AChangeComesBeforeWorkThatEndsAtItsInstant) {
    EXPECT_THAT(livesOf(corner("change-as-work-ends")),
                ElementsAre("completed 0-2000", "interrupted 0-3000"));
}

TEST(Corners, TasksThatAHungCallerWillNeverSendDoNotProlongTheRun) {
    EXPECT_EQ(corner("hung-caller-prolongs-the-run").ended, 1'254'739us);
    EXPECT_EQ(play(R"(
        pool = { core = 1, queue = 0, policy = "discard" }
        task = [{ at = "0s", work = "2s" }]
        source = [{ start = "1s", every = "5s", count = 9, work = "1s", wait = "forever" }])")
                  .ended,
              2s);
}

TEST(Corners, AnInterruptEndsAWaitThatIsAnsweredInTheSameInstant) {
    EXPECT_THAT(livesOf(corner("parent-interrupted")),
                ElementsAre("interrupted 0-1500", "interrupted 1000-1500"));
    EXPECT_THAT(livesOf(play(R"(
        pool.core = 2
        connections.size = 1
        task = [{ at = "0s", work = "5s", connection = true }, { at = "1s", work = "5s", connection = true, interruptible = false }]
        change = [{ at = "2s", action = "shutdown-now" }])")),
                ElementsAre("interrupted 0-2000", "interrupted 1000-2000"));
}

TEST(Corners, RedeliveryThatIsTurnedOnReachesTheTasksAlreadyDeferred) {
    EXPECT_THAT(livesOf(corner("redelivery-turned-on")),
                ElementsAre("completed 0-1000", "completed 2500-3500"));
}

}  // namespace

}  // namespace poolscope::test
