// The built-in incident, and each remedy applied to it at one minute.

#include "play.h"
#include "poolscope/files/scenario_file.h"

namespace poolscope::test {
namespace {

Report withChanges(const std::string& changes) {
    return play(scenarioText("stuck-workers"), {"change=[" + changes + "]"});
}

/// Of the tasks submitted after 70 s, and before the end could cut them short.
double laterShare(const Report& report, Fate fate) {
    double all = 0;
    double met = 0;
    for (const TaskRecord& task : report.tasks.value_or(std::deque<TaskRecord>{})) {
        if (task.submitted < 70s || task.submitted > report.ended - 10s) continue;
        ++all;
        met += task.fate == fate ? 1 : 0;
    }
    return met / all;
}

TEST(StuckWorkers, EveryTimeoutCostsAWorkerUntilAllIsRejected) {
    const Report report = withChanges("");
    EXPECT_EQ(report.tally.timedOut, 6);
    EXPECT_EQ(report.tally.active(), 6);
    EXPECT_EQ(laterShare(report, Fate::Rejected), 1);
}

TEST(StuckWorkers, DiscardOldestFreesNoWorkerAndTellsNobody) {
    const Report report = withChanges("{ at = '60s', queue = 2, policy = 'discard-oldest' }");
    EXPECT_EQ(laterShare(report, Fate::Completed), 0);
    EXPECT_EQ(laterShare(report, Fate::Rejected), 0);
    EXPECT_GT(laterShare(report, Fate::Evicted), 0.5);
}

TEST(StuckWorkers, HeedingInterruptsSavesOnlyTheWorkersThatAreLeft) {
    EXPECT_EQ(laterShare(withChanges("{ at = '60s', interruptible = true }"), Fate::Completed), 0);
    EXPECT_EQ(withChanges("{ at = '12s', interruptible = true }, { at = '280s', rate = 0 }").tally.active(),
              3);
    EXPECT_GT(laterShare(withChanges("{ at = '0s', interruptible = true }"), Fate::Completed), 0.9);
}

TEST(StuckWorkers, ReplacingThemRecoversWhileThreadsPileUp) {
    const Report report = withChanges("{ at = '60s', replace_stuck_after = '2s' }");
    EXPECT_GT(laterShare(report, Fate::Completed), 0.9);
    EXPECT_GT(report.tally.writtenOff, 60);
}

TEST(StuckWorkers, ADatabaseThatAnswersAgainRecovers) {
    EXPECT_GT(laterShare(withChanges("{ at = '60s', action = 'release', source = 'hanging', rate = 0 }"),
                         Fate::Completed),
              0.99);
}

TEST(StuckWorkers, NoPoolSettingHelpsWhileTheWholeDatabaseStalls) {
    const auto beforeTheStall =
        play(scenarioText("stuck-workers"), {"duration=10s"}).tally.total(Fate::Completed);
    for (const std::string remedy :
         {"max = 500", "replace_stuck_after = '1s'", "interruptible = true", "policy = 'caller-runs'"}) {
        const Report report = withChanges("{ at = '10s', stall = '1h', " + remedy + " }");
        EXPECT_EQ(report.tally.total(Fate::Completed), beforeTheStall) << remedy;
    }
}

}  // namespace
}  // namespace poolscope::test
