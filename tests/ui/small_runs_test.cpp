#include "poolscope/ui/charts/chart_model.h"
#include "window_fixture.h"

namespace poolscope::test {
namespace {

using SmallRuns = Window;

TEST_F(SmallRuns, OneLossInEightIsAnEighth) {
    open(
        "duration = '9s'\npool = { core = 2, max = 4, queue = 3 }\nsource = [{ count = 8, every = '1s', work "
        "= '20s' }]");
    playFor(9s);
    EXPECT_EQ(shown().tally.lost, 1);
    EXPECT_DOUBLE_EQ(player.chronicle().charted().headline().lostShare, 1.0 / 8);
}

TEST_F(SmallRuns, AChartCountsEachTaskWhenItCame) {
    open("ten-tasks");
    playFor(7s);
    const ui::ChartModel model = ui::modelOf(ui::ChartKind::Refusals, player.chronicle().charted(), shown(),
                                             {}, ui::chartSpanOf(player.scenario(), shown(), 1));
    EXPECT_TRUE(model.byTheClock);
    const std::vector<TrendPoint>& rejected = model.lines.front().points;
    const auto all = std::ranges::find(rejected, 4.0, &TrendPoint::value);
    ASSERT_NE(all, rejected.end());
    EXPECT_EQ(all->at, 0s);
    EXPECT_EQ(rejected.back().value, 4);
}

TEST_F(SmallRuns, ABinRemembersItsTasks) {
    open("ten-tasks", {"pool.policy=discard-oldest"});
    playFor(1s);
    EXPECT_THAT(shown().latest(Fate::Evicted).oldestFirst(), testing::ElementsAre(1, 2, 3, 4));
}

}  // namespace
}  // namespace poolscope::test
