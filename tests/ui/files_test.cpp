#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QTemporaryDir>

#include "poolscope/ui/window/scenario_files.h"
#include "window_fixture.h"

namespace poolscope::test {
namespace {

class Files : public Window {
protected:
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
    const Tally live = run().tally;
    window.files().saveTo(folder.filePath("运行.toml"));

    open("ten-tasks");
    QMenu* menu = find<QPushButton>("file").menu();
    emit menu->aboutToShow();
    menu->findChild<QMenu*>("recent")->actions().front()->trigger();
    playFor(1min);
    EXPECT_TRUE(player.atEnd());
    EXPECT_EQ(run().tally.fates, live.fates);
    EXPECT_EQ(run().tally.callerRan, live.callerRan);
    EXPECT_EQ(textOf("queue"), "3");
}

TEST_F(Files, ABadFileShowsItsLineAndLeavesTheRunAlone) {
    playFor(2s);
    drop(write("bad.toml", "[pool]\n\ncroe = 2"));
    EXPECT_EQ(find<QLabel>("notice").text(),
              "bad.toml, line 3: unknown key pool.croe; the nearest known key is core");
    playFor(1s);
    EXPECT_EQ(run().now, 3s);
}

TEST_F(Files, ADroppedFileOpensWithItsNameAsPlainText) {
    drop(write("good.toml", "name = '<b>R&D</b>'\npool.core = 9"));
    EXPECT_EQ(textOf("core"), "9");
    EXPECT_EQ(find<QPushButton>("scenarios").text(), "<b>R&&D</b>");
    for (const QLabel* label : window.findChildren<QLabel*>()) EXPECT_EQ(label->textFormat(), Qt::PlainText);
}

TEST_F(Files, AFailedSaveSaysSo) {
    window.files().saveTo(folder.filePath("missing/run.toml"));
    EXPECT_TRUE(find<QLabel>("notice").text().contains("could not be saved"));
}

}  // namespace
}  // namespace poolscope::test
