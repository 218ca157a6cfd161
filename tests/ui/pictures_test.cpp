#include <QAbstractScrollArea>
#include <QImage>
#include <QLabel>
#include <QMouseEvent>

#include "poolscope/scenario/built_in.h"
#include "poolscope/scenario/system.h"
#include "poolscope/ui/charts/chart_view.h"
#include "poolscope/ui/stage/stage_layout.h"
#include "poolscope/ui/stage/stage_view.h"
#include "window_fixture.h"

namespace poolscope::test {
namespace {

using ui::Detail;
using ui::DrawnText;

class Pictures : public Window {
protected:
    std::vector<DrawnText> stageTexts() {
        std::vector<DrawnText> texts;
        QPainter painter(&m_image);
        stage().paintOn(painter, {}, &texts);
        return texts;
    }

    bool stageSays(const QString& part) {
        return std::ranges::any_of(stageTexts(),
                                   [&](const DrawnText& drawn) { return drawn.text.contains(part); });
    }

    void expectAllLegible() {
        for (const QSize size : {QSize(1440, 900), QSize(1280, 720)}) {
            window.resize(size);
            QCoreApplication::processEvents();
            ASSERT_EQ(window.size(), size);
            expectLegible(stageTexts());
            for (const ui::ChartView* chart : find<QWidget>("charts").findChildren<ui::ChartView*>()) {
                std::vector<DrawnText> texts;
                QPainter painter(&m_image);
                chart->paintOverlay(painter, &texts);
                expectLegible(texts);
            }
        }
    }

    /// The gaits with which tasks reach the end of their path in the next seconds.
    std::set<std::pair<ui::Gait, ui::Place::Kind>> movesOver(Span span) {
        std::set<std::pair<ui::Gait, ui::Place::Kind>> moves;
        for (const Instant until = shown().now + span; shown().now < until; playFor(50ms)) {
            for (const auto& [task, sprite] : stage().motion().sprites)
                moves.emplace(sprite.leg.gait, sprite.leg.to.kind);
        }
        return moves;
    }

    ui::StageView& stage() { return find<ui::StageView>("stage"); }

private:
    QImage m_image{1440, 900, QImage::Format_RGB32};
};

TEST_F(Pictures, NoTextIsCutOrOverlapsInAnyBuiltInScenario) {
    for (const BuiltIn& builtIn : builtIns()) {
        open(std::string(builtIn.name));
        for (int look = 0; look < 4; ++look) {
            SCOPED_TRACE(std::string(builtIn.name) + ", look " + std::to_string(look));
            playFor(6300ms);
            if (player.hasMap())
                player.focusOn(static_cast<NodeId>(look % player.liveWhole().setup.nodes.poolCount()), false);
            expectAllLegible();
        }
    }
}

TEST_F(Pictures, NoTextIsCutOrOverlapsUnderAnyPolicy) {
    for (const PolicyKind policy : valuesOf<PolicyKind>()) {
        SCOPED_TRACE(nameOf(policy));
        player.post({.pool = {.policy = {{{policy}}}}});
        player.submit(0, 20);
        playFor(3100ms);
        expectAllLegible();
    }
}

TEST_F(Pictures, ChipsShrinkToDotsAndThenToABar) {
    const auto detailsAt = [this](int workers, int queued) {
        open("ten-tasks",
             {"pool.core=" + std::to_string(workers), "pool.max=" + std::to_string(workers),
              "pool.queue=" + std::to_string(queued), "source.0.count=" + std::to_string(workers + queued)});
        playFor(100ms);
        expectAllLegible();
        const ui::StageLayout layout = ui::layOutStage(shown(), ui::roomyStageSize);
        EXPECT_TRUE(layout.workersArea.contains(layout.workerGrid.bounds().adjusted(0, 0, -0.1, -0.1)));
        return std::pair(layout.workerGrid.detail, layout.queueSlots.detail);
    };
    EXPECT_EQ(detailsAt(1, 0).first, Detail::Row);
    EXPECT_EQ(detailsAt(16, 30), std::pair(Detail::Row, Detail::Tile));
    EXPECT_EQ(detailsAt(64, 200), std::pair(Detail::Tile, Detail::Dot));
    EXPECT_EQ(detailsAt(256, 2000), std::pair(Detail::Dot, Detail::Dot));
    EXPECT_EQ(detailsAt(6000, 50'000), std::pair(Detail::Bar, Detail::Bar));
    EXPECT_TRUE(stageSays("50,000 queued"));
}

TEST_F(Pictures, EachPolicyHasAMotionOfItsOwn) {
    using ui::Gait;
    using Kind = ui::Place::Kind;
    const std::map<std::string, std::pair<Gait, Kind>> signatures{
        {"abort", {Gait::Bounce, Kind::Bin}},           {"discard", {Gait::Fade, Kind::Bin}},
        {"discard-oldest", {Gait::PushOut, Kind::Bin}}, {"caller-runs", {Gait::Glide, Kind::Caller}},
        {"compensate", {Gait::Glide, Kind::Deferred}},
    };
    for (const auto& [policy, own] : signatures) {
        open("ten-tasks", {"pool.policy=" + policy});
        const auto moves = movesOver(4s);
        for (const auto& [other, signature] : signatures) {
            EXPECT_EQ(moves.contains(signature), other == policy) << other << " under " << policy;
        }
    }
}

TEST_F(Pictures, TheAnimationSamplesAndSaysSoButCountsDoNot) {
    playFor(3s);
    EXPECT_EQ(find<QLabel>("sampling").text(), "");
    open("source = [{ every = '1ms', work = '100us' }]");
    playFor(3s);
    EXPECT_TRUE(find<QLabel>("sampling").text().contains("1 task in"));
    EXPECT_TRUE(stageSays("3,000"));
}

TEST_F(Pictures, EveryIncidentIsNamedOnTheStage) {
    struct Incident {
        const char* scenario;
        std::vector<std::string> overrides;
        const char* words;
    };
    const std::initializer_list<Incident> incidents{
        {"stuck-workers", {}, "stuck 17 s: ignores cancel(true)"},
        {"stuck-workers", {"pool.replace_stuck_after=3s"}, "written off"},
        {"stuck-workers", {"change=[{ at = '1s', stall = '1m' }]"}, "stalled for"},
        {"cancelled-tasks", {"source.0.work=1m"}, "10 cancelled"},
        {"cancelled-tasks", {"source.0.callers=2"}, "waits for"},
        {"cancelled-tasks", {"pool.queue=0", "pool.policy=discard", "source.0.wait=forever"}, "hangs"},
        {"connection-leak", {}, "leaked"},
        {"connection-leak", {}, "waits for a connection"},
        {"parents-and-children", {}, "children"},
        {overloaded, {"change=[{ at = '19s', action = 'shutdown' }]"}, "shutting down"},
        {overloaded, {"change=[{ at = '14s', rate = 0 }]"}, "keep-alive"},
        {"caller-runs", {}, "waiting"},
    };
    for (const Incident& incident : incidents) {
        open(incident.scenario, incident.overrides);
        playFor(20s);
        EXPECT_TRUE(stageSays(incident.words)) << incident.words;
        expectAllLegible();
    }
}

TEST_F(Pictures, HoveringAChartReadsOffItsValues) {
    open("pool.core = 9\nsource = [{ every = '200ms', work = '1s' }]");
    playFor(10100ms);
    player.setPlaying(false);
    auto* chart = &find<ui::ChartView>("charts");
    QWidget* plot = chart->findChild<QAbstractScrollArea*>()->viewport();
    const QPointF newest(plot->width() - 9, plot->height() - 40);
    QMouseEvent move(QEvent::MouseMove, newest, newest, Qt::NoButton, Qt::NoButton, Qt::NoModifier);
    QCoreApplication::sendEvent(plot, &move);

    std::vector<DrawnText> texts;
    QImage image(plot->size(), QImage::Format_RGB32);
    QPainter painter(&image);
    chart->paintOverlay(painter, &texts);
    QStringList words;
    for (const DrawnText& drawn : texts) words << drawn.text;
    EXPECT_THAT(words.join(' ').toStdString(), testing::EndsWith("00:10.0 offered 5 completed 5"));
}

}  // namespace
}  // namespace poolscope::test
