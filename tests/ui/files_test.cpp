#include <QApplication>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTimer>
#include <csignal>

#include <QtCore/qtestsupport_core.h>
#include <sys/resource.h>

#include "poolscope/files/scenario_file.h"
#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/window/drafts.h"
#include "poolscope/ui/window/scenario_files.h"
#include "window_fixture.h"

namespace poolscope::test {
namespace {

class Files : public Window {
protected:
    Files() { qputenv("XDG_DATA_HOME", folder.filePath("data").toLocal8Bit()); }

    void drop(const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
        QDropEvent dropped({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, Qt::NoModifier);
        QCoreApplication::sendEvent(&window, &enter);
        QCoreApplication::sendEvent(&window, &dropped);
    }
};

TEST_F(Files, ASavedRunReplaysTheChangesMadeInIt) {
    playFor(5s);
    choose("policy0", "Caller runs");
    playFor(3s);
    type("queue", "3");
    click("burst");
    playFor(4s);
    const Tally live = shown().tally;
    window.files().saveReplayTo(folder.filePath("运行.toml"));

    open("ten-tasks");
    QMenu* menu = find<QPushButton>("file").menu();
    emit menu->aboutToShow();
    menu->findChild<QMenu*>("recent")->actions().front()->trigger();
    playFor(1min);
    EXPECT_TRUE(player.atEnd());
    EXPECT_EQ(shown().tally.fates, live.fates);
    EXPECT_EQ(shown().tally.callerRan, live.callerRan);
    EXPECT_EQ(textOf("queue"), "3");
}

TEST_F(Files, ABadFileShowsItsLineAndLeavesTheRunAlone) {
    playFor(2s);
    drop(write("bad.toml", "[pool]\n\ncroe = 2"));
    EXPECT_EQ(find<QLabel>("notice").text(),
              "bad.toml, line 3: unknown key pool.croe; the nearest known key is core");
    playFor(1s);
    EXPECT_EQ(shown().now, 3s);
}

TEST_F(Files, ADroppedFileOpensWithItsNameAsPlainText) {
    drop(write("good.toml", "name = '<b>R&D</b>'\npool.core = 9"));
    EXPECT_EQ(textOf("core"), "9");
    EXPECT_EQ(find<QPushButton>("scenarios").text(), "<b>R&&D</b>");
    for (const QLabel* label : window.findChildren<QLabel*>()) EXPECT_EQ(label->textFormat(), Qt::PlainText);
}

TEST_F(Files, ChangesAreKeptWithoutClosingAndOfferedOnce) {
    playFor(2s);
    EXPECT_THAT(ui::Drafts::all(), testing::IsEmpty());
    type("queue", "3");
    ASSERT_EQ(ui::Drafts::all().size(), 1);  // before the next frame, which may never come

    open("ten-tasks");
    window.offerDraft();
    click("accept_notice");
    while (player.playing()) player.frame({});
    EXPECT_EQ(textOf("queue"), "3");
    EXPECT_FALSE(ui::Drafts::takeUnseen());
}

TEST_F(Files, EachUnsavedRunIsKeptUntilItIsSaved) {
    type("queue", "3");
    open("ten-tasks");
    open("caller-runs");
    type("queue", "4");
    EXPECT_TRUE(window.files().mayLeave());
    EXPECT_EQ(ui::Drafts::all().size(), 2);
    window.files().saveTo(folder.filePath("run.toml"));
    EXPECT_TRUE(window.close());
    EXPECT_EQ(ui::Drafts::all().size(), 1);
}

TEST_F(Files, PruningDraftsSparesTheUsersOwnFiles) {
    type("queue", "3");
    open("ten-tasks");
    QFile own(ui::Drafts::all().front().dir().filePath("mine.toml"));
    ASSERT_TRUE(own.open(QIODevice::WriteOnly));
    ASSERT_TRUE(own.setFileTime(QDateTime::fromSecsSinceEpoch(1000), QFileDevice::FileModificationTime));
    for (int draft = 0; draft < 22; ++draft) {
        type("queue", "9");
        open("ten-tasks");
    }
    EXPECT_EQ(ui::Drafts::all().size(), 20);
    EXPECT_TRUE(own.remove()) << "it was gone";
}

TEST_F(Files, LeavingAsksFirstIfNoCopyCanBeKept) {
    write("data", "a file where the folder should be");
    type("queue", "3");
    auto answer = QMessageBox::Cancel;
    QTimer answering;
    QObject::connect(&answering, &QTimer::timeout, [&answer] {
        if (auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
            question->button(answer)->click();
    });
    answering.start(0);
    EXPECT_FALSE(window.close());
    EXPECT_TRUE(find<QLabel>("notice").text().contains("No copy of your changes"));
    trigger("scenarios", "Tomcat");
    trigger("lessons", "2.");
    EXPECT_EQ(textOf("queue"), "3");
    answer = QMessageBox::Discard;
    EXPECT_TRUE(window.close());
}

TEST_F(Files, WhatFormatOneStoredStillOpensWhole) {
    const QString stored = POOLSCOPE_TESTS "/samples/format-1/";
    for (const char* name : {"run.toml", "picture.png"}) {
        open("ten-tasks");
        drop(stored + name);
        EXPECT_EQ(player.scenario().name, "订单 & <orders>") << name;
        ASSERT_EQ(player.pins().size(), 1U);
        playFor(1min);
        EXPECT_EQ(shown().now, QString(name) == "run.toml" ? 20s : 12s);
        player.skipTo(20s);
        EXPECT_EQ(total(Fate::Completed), 112);
        EXPECT_EQ(total(Fate::Rejected), 62);
        EXPECT_EQ(shown().tally.callerRan, 45);
    }
    window.course().begin(stored + "lesson.toml");
    EXPECT_EQ(window.course().phase(), ui::Course::Phase::Predict);
}

TEST_F(Files, ADiskThatFillsInMidSaveLeavesTheEarlierFileWhole) {
    const QString path = write("run.toml", "name = 'earlier'");
    type("queue", "3");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{40, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    const bool saved = window.files().saveTo(path);
    setrlimit(RLIMIT_FSIZE, &usual);
    static_cast<void>(std::signal(SIGXFSZ, handler));
    EXPECT_FALSE(saved);
    EXPECT_EQ(readScenarioText(path.toStdString()), "name = 'earlier'");
}

TEST_F(Files, SavingNeverReplacesAPictureOrAnotherScenariosFile) {
    EXPECT_FALSE(window.files().saveTo(write("shot.PNG", "pixels")));
    const QString mine = folder.filePath("mine.toml");
    window.files().saveTo(mine);
    const std::string saved = readScenarioText(mine.toStdString());
    trigger("lessons", "2.");
    QTimer declining;
    QObject::connect(&declining, &QTimer::timeout, [] {
        if (QWidget* question = QApplication::activeModalWidget()) question->close();
    });
    declining.start(0);
    trigger("file", "Save");
    EXPECT_EQ(readScenarioText(mine.toStdString()), saved);
}

TEST_F(Files, ARestartLeavesTheKeptCopyOfWhatWasDoneBeforeIt) {
    playFor(2s);
    click("burst");
    player.restart();
    type("queue", "3");
    EXPECT_TRUE(window.files().mayLeave());
    EXPECT_EQ(ui::Drafts::all().size(), 2);
}

TEST_F(Files, AFailureShowsWhilePresenting) {
    QKeyEvent present(QEvent::KeyPress, Qt::Key_F5, Qt::NoModifier);
    QCoreApplication::sendEvent(&window, &present);
    ASSERT_TRUE(QTest::qWaitFor([this] { return window.isFullScreen(); }, 60'000));
    drop(write("bad.toml", "croe = 2"));
    EXPECT_TRUE(find<QLabel>("notice").text().contains("croe"));
}

TEST_F(Files, ARunThatOpensAtALaterMomentHasThatMomentsFindings) {
    open("stuck-workers", {"moment=45s"});
    while (player.playing()) player.frame({});
    EXPECT_THAT(player.chronicle().findings(),
                testing::Contains(testing::Field(&Warning::code, "stuck-worker")));
}

TEST_F(Files, AFailedSaveSaysSo) {
    window.files().saveTo(folder.filePath("missing/run.toml"));
    EXPECT_TRUE(find<QLabel>("notice").text().contains("could not be saved"));
}

}  // namespace
}  // namespace poolscope::test
