#include <QFile>
#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QTest>

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/ui/recording/watcher.h"
#include "poolscope/ui/study/workbench.h"
#include "poolscope/ui/window/scenario_files.h"
#include "window_fixture.h"

namespace poolscope::test {
namespace {

class RecordingInWindow : public Window {
protected:
    void openSample() {
        trigger("file", "Try it on a sample recording");
        finish(window.files().job());
    }
    QString badge() { return find<QLabel>("recording_badge").text(); }
    std::int64_t rejectedByOrders() const {
        return player.chronicle().shown().of(1).snapshot.tally.total(Fate::Rejected);
    }

    /// Waits for the service's first line. Returns false if this build has no services.
    static bool start(QProcess& service, const QStringList& arguments) {
        QFile classes(QCoreApplication::applicationDirPath() + "/../services.classpath");
        if (!classes.open(QIODevice::ReadOnly)) return false;
        service.start("java", QStringList{"-cp", classes.readAll().trimmed()} + arguments);
        EXPECT_TRUE(service.waitForReadyRead());
        return true;
    }

    void watch(const QProcess& service) {
        trigger("file", "Watch a running JVM…");
        for (QPushButton* jvm : window.findChildren<QPushButton*>("jvm")) {
            if (jvm->property("pid") == service.processId()) jvm->click();
        }
    }

    bool hasFinding(std::string_view code) const {
        return std::ranges::count(player.chronicle().findings(), code, &Warning::code) > 0;
    }

    void playUntil(const std::function<bool()>& done) {
        const auto isDone = [&] {
            player.frame(16ms);
            return done();
        };
        ASSERT_TRUE(QTest::qWaitFor(isDone, 60'000));
    }
};

TEST_F(RecordingInWindow, ShowsWhatHappenedUntilAControlIsTouched) {
    openSample();
    EXPECT_EQ(badge(), "What really happened");
    player.skipTo(42s);
    EXPECT_EQ(rejectedByOrders(), 422);

    emit find<QPushButton>("what_if").menu()->aboutToShow();
    trigger("what_if", "db had twice the connections");
    EXPECT_EQ(badge(), "What if");
    finish(window.bench().whatIf.job());
    EXPECT_THAT(find<QWidget>("what_if_figures").accessibleDescription().toStdString(),
                testing::HasSubstr("24.7"));
    player.skipTo(40s);
    EXPECT_LT(rejectedByOrders(), 100);

    emit find<QPushButton>("what_if").menu()->aboutToShow();
    trigger("what_if", "Side by side with what really happened");
    EXPECT_EQ(window.bench().lineup.titleOf(0), "What really happened");
    EXPECT_EQ(window.bench().lineup.titleOf(1), "What if");
    click("watch");
    click("show_real");
    EXPECT_EQ(badge(), "What really happened");
}

TEST_F(RecordingInWindow, ASavedRunOpensAsWhatItWas) {
    openSample();
    for (const QString which : {"What really happened", "What if"}) {
        playFor(1s);
        ASSERT_TRUE(window.files().saveTo(folder.filePath("run.toml")));
        open("ten-tasks");
        window.files().open(folder.filePath("run.toml"));
        finish(window.files().job());
        EXPECT_EQ(badge(), which);
        type("max", "30");
    }
}

TEST_F(RecordingInWindow, ACutOneSaysSo) {
    QFile whole(":/sample.poolrec");
    ASSERT_TRUE(whole.open(QIODevice::ReadOnly));
    window.files().open(write("part", whole.read(50'000)));
    finish(window.files().job());
    EXPECT_TRUE(find<QLabel>("recording_detail").text().startsWith("Cut short"));
}

TEST_F(RecordingInWindow, WatchesARunningJvmAndThenAsksWhatIf) {
    QProcess service;
    if (!start(service, {"Orders", "seconds=0"})) GTEST_SKIP() << "this build has no Java";
    watch(service);
    playUntil([this] { return player.isLive() && total(Fate::Rejected) > 0; });
    EXPECT_EQ(badge(), "Live");
    EXPECT_EQ(shown().own().name, "orders");

    type("core", "8");
    playUntil([this] { return window.watcher().phase() == ui::Watcher::Phase::None; });
    EXPECT_EQ(badge(), "What if");
    EXPECT_EQ(player.recording()->topology.closedBy, "stopped");
    EXPECT_EQ(initialSetup(player.scenario()).nodes.pool(0).settings.core, 8);

    service.write("\n");
    ASSERT_TRUE(service.waitForFinished());
    EXPECT_THAT(service.readAll().toStdString(), testing::HasSubstr("\"largest\": 2"));
}

TEST_F(RecordingInWindow, GoesToTheMapOnceTheWorkersOfALonePoolWaitForALock) {
    QProcess service;
    if (!start(service, {"Jam", "fault=lock", "seconds=0", "rate=400"}))
        GTEST_SKIP() << "this build has no Java";
    watch(service);
    playUntil([this] { return player.isLive() && player.hasMap() && hasFinding("lock-bound"); });
    EXPECT_TRUE(player.onMap());
    service.write("\n");
    ASSERT_TRUE(service.waitForFinished());
}

TEST_F(RecordingInWindow, NamesWorkersThatStoppedBeforeItAttached) {
    QProcess service;
    if (!start(service, {"Jam", "fault=deadlock", "seconds=0", "rate=400"}))
        GTEST_SKIP() << "this build has no Java";
    watch(service);
    playUntil([this] { return player.isLive() && hasFinding("hung-workers"); });

    type("core", "8");
    playUntil([this] { return window.watcher().phase() == ui::Watcher::Phase::None; });
    player.skipTo(player.scenario().duration);
    EXPECT_EQ(total(Fate::Completed), 0);
    service.write("\n");
    ASSERT_TRUE(service.waitForFinished());
}

TEST_F(RecordingInWindow, SavingARunReplacesNoOtherKindOfFile) {
    QFile sample(":/sample.poolrec");
    ASSERT_TRUE(sample.open(QIODevice::ReadOnly));
    for (const QByteArray& bytes : {sample.readAll(), QByteArray("[project]\nname = 'mine'")}) {
        const QString path = write("run.toml", bytes);
        EXPECT_FALSE(window.files().saveTo(path));
        EXPECT_EQ(QFile(path).size(), bytes.size());
    }
}

}  // namespace
}  // namespace poolscope::test
