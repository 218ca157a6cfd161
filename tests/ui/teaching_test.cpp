#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTest>

#include <QtTest/qtest_widgets.h>
#include <QtTest/qtestkeyboard.h>
#include <QtTest/qtestmouse.h>

#include "../engine/random_scenario.h"
#include "../engine/stored.h"
#include "poolscope/files/scenario_file.h"
#include "poolscope/ui/stage/stage_view.h"
#include "poolscope/ui/timeline/lane_view.h"
#include "poolscope/ui/timeline/timeline.h"
#include "window_fixture.h"

namespace poolscope::test {
namespace {

using testing::HasSubstr;

class Teaching : public Window {
protected:
    void clickOnStage(const Selection& thing) {
        auto& stage = find<ui::StageView>("stage");
        const QRectF place = stage.placeOf(thing);
        ASSERT_FALSE(place.isEmpty());
        QTest::mouseClick(&stage, Qt::LeftButton, {},
                          QPointF(place.left() + 6, place.center().y()).toPoint());
    }

    std::string inspectorText(const char* role = nullptr) {
        QStringList texts;
        for (const QLabel* label : find<QWidget>("inspector").findChildren<QLabel*>()) {
            if (role == nullptr || label->property("role") == role) texts << label->text();
        }
        return texts.join('|').toStdString();
    }

    void press(Qt::Key key) {
        QTest::keyClick(&window, key);
        QCoreApplication::processEvents();
    }

    void prefer(const QString& value) {
        find<QPushButton>("view").menu()->findChild<QAction*>(value)->trigger();
        QCoreApplication::processEvents();
    }
};

TEST_F(Teaching, DraggingTheTimelineShowsThatMomentAndEndReturns) {
    open("ten-tasks");
    playFor(8s);
    auto& lanes = find<ui::LaneView>("lanes");
    QTest::mouseClick(&lanes, Qt::LeftButton, {}, QPoint(qRound(lanes.scale().xOf(2500ms)), 9));
    EXPECT_EQ(total(Fate::Completed), 2);
    EXPECT_THAT(inspectorText(), HasSubstr("Task 2|"));
    press(Qt::Key_Comma);
    EXPECT_EQ(shown().now, 2s);
    press(Qt::Key_Period);
    EXPECT_THAT(inspectorText(), HasSubstr("Task 2: Completed"));
    press(Qt::Key_End);
    EXPECT_EQ(shown().now, 8s);
    EXPECT_TRUE(player.playing());
}

TEST_F(Teaching, AStoredStreamPlaysWithNoRunAliveAndCannotBeSteered) {
    const StoredStream stream = storedStreamOf(readScenario(overloaded, {{"duration=30s"}}));
    player.open(makeStoredFeed(stream));
    playFor(1min);
    EXPECT_EQ(shown().now, 30s);
    EXPECT_EQ(total(Fate::Rejected), std::ranges::count_if(stream.events, [](const Event& event) {
                  const auto* ended = std::get_if<event::Ended>(&event.what);
                  return ended != nullptr && ended->fate == Fate::Rejected;
              }));
    EXPECT_GT(total(Fate::Rejected), 0);
    EXPECT_FALSE(window.findChild<QWidget*>("queue")->isEnabled());
    EXPECT_FALSE(window.findChild<QPushButton*>("restart")->isEnabled());

    auto& lanes = find<ui::LaneView>("lanes");
    QTest::mouseClick(&lanes, Qt::LeftButton, {}, QPoint(qRound(lanes.scale().xOf(20s)), 9));
    EXPECT_NEAR(toSeconds(shown().now), 20, 0.5);
    clickOnStage({.thread = std::ranges::find(shown().threads, Runner::Worker, [](const auto& entry) {
                                return entry.second.kind;
                            })->first});
    EXPECT_THAT(inspectorText(), testing::Not(testing::IsEmpty()));
}

TEST_F(Teaching, ALaneIsNamedForTheWorkerThatTheStageShowsThere) {
    open(R"(
        pool = { core = 0, max = 1, queue = 0, keep_alive = "1s" }
        task = [{ at = "0s", work = "1s" }, { at = "5s", work = "9s" }])");
    playFor(6s);
    const std::deque<LaneBar>& bars = player.chronicle().lanes().lanes().at({Runner::Worker});
    const auto worker = std::ranges::find(shown().threads, Runner::Worker,
                                          [](const auto& entry) { return entry.second.kind; });
    EXPECT_EQ(worker->second.number, 2);
    EXPECT_EQ(ui::Timeline::workerOf(bars, 6s), 2);
    EXPECT_EQ(ui::Timeline::workerOf(bars, 500ms), 1);
    player.rewindTo(500ms);
    EXPECT_EQ(find<ui::LaneView>("lanes").timeline().namedAt, 500ms);
}

TEST_F(Teaching, ALaneHasAtMostOneBarForEachPixel) {
    std::deque<LaneBar> bars;
    for (int task = 0; task < 1'000'000; ++task)
        bars.push_back({1ms * task, 1ms * (task + 1), task, LaneState::Running});
    const std::vector<LaneBar> shown = ui::layOutLane(bars, {0s, 1000s, 0, 800}, endless);
    EXPECT_EQ(shown.size(), 800);
    EXPECT_EQ(shown.back().to, 1000s);
}

TEST_F(Teaching, ItCanPauseOnTheFirstRefusalAndSayWhy) {
    trigger("view", "Pause on the first refusal");
    QCoreApplication::processEvents();
    playFor(20s);
    EXPECT_FALSE(player.playing());
    EXPECT_EQ(shown().atGate, player.selection().task);
    EXPECT_EQ(total(Fate::Rejected), 0);
    player.step();
    EXPECT_EQ(total(Fate::Rejected), 1);
    EXPECT_THAT(inspectorText("muted"),
                HasSubstr("No: workers 6, core 4|No: 12 of 12|No: workers 6, max 6|Abort|"));
    EXPECT_THAT(inspectorText("lit"), HasSubstr("ask the policy"));
    click("next_refusal");
    playFor(20s);
    player.step();
    EXPECT_EQ(total(Fate::Rejected), 2);
    trigger("view", "Pause on the first refusal");
}

TEST_F(Teaching, ClickingATaskOrAThreadExplainsIt) {
    open("ten-tasks",
         {"source.0.work=1m", "source.0.count=2", "source.0.callers=2", "source.0.wait=forever"});
    playFor(3s);
    clickOnStage({1});
    EXPECT_THAT(inspectorText(), HasSubstr("Yes: 0 of 5"));
    const auto caller = std::ranges::find_if(shown().threads, [](const auto& each) {
        return each.second.waiting && each.second.waiting->task == 0;
    });
    clickOnStage({.thread = caller->first});
    EXPECT_THAT(inspectorText(), HasSubstr("Task 0 is running on w1."));
}

TEST_F(Teaching, AFindingsButtonMendsItsCause) {
    playFor(12s);
    // The button comes once its change has been simulated.
    ASSERT_TRUE(QTest::qWaitFor(
        [this] { return find<QWidget>("overloaded").findChild<QPushButton*>()->isVisible(); }, 60'000));
    EXPECT_EQ(find<QPushButton>("overloaded").text(), "Try 10 workers");
    click("overloaded");
    playFor(20s);
    EXPECT_EQ(shown().tally.workers, 10);
    EXPECT_THROW(find<QWidget>("overloaded"), std::runtime_error);
}

TEST_F(Teaching, LanguageAndThemeSwitchWhileTheRunGoesOn) {
    playFor(2s);
    prefer("zh_CN");
    prefer("dark");
    EXPECT_EQ(find<QLabel>("core").text(), "核心线程数");
    type("work", "2 秒");
    EXPECT_EQ(shown().setup.sources[0].traits.work.mean(), 2s);
    EXPECT_LT(window.grab().toImage().pixelColor(2, 200).lightness(), 50);
    EXPECT_GT(shown().now, 2s);
    prefer("en");
    prefer("light");
}

TEST_F(Teaching, PresentingIsDrivenByKeys) {
    press(Qt::Key_F5);
    EXPECT_THROW(textOf("core"), std::runtime_error);
    for (const Qt::Key key : {Qt::Key_2, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_B}) press(key);
    EXPECT_EQ(total(Fate::Discarded), 3);
    press(Qt::Key_Escape);
    EXPECT_EQ(textOf("max"), "5");
}

TEST_F(Teaching, AnyScenarioCanBeWatchedRewoundAndInspected) {
    for (int seed = 1; seed <= 12; ++seed) {
        player.restartOn(seed % 2 == 0 ? Clock::Real : Clock::Virtual);
        player.setSpeed(20);
        player.open(randomScenario(seed));
        while (player.playing()) {
            player.frame(30ms);
            find<ui::StageView>("stage").repaint();
        }
        player.rewindTo(4s);
        player.select({3});
        const std::vector<TaskEvent> events =
            player.chronicle().history().eventsOf(3, player.chronicle().shown().position);
        const bool sent = !events.empty() && events.front().event.at <= shown().now;
        EXPECT_THAT(inspectorText(), HasSubstr(sent ? "worker" : "not been submitted")) << "seed = " << seed;
    }
}

}  // namespace
}  // namespace poolscope::test
