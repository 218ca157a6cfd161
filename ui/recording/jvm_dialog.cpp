#include "poolscope/ui/recording/jvm_dialog.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>

#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

constexpr int jvmDialogWidth = 480;

QWidget* makeJvmList(const std::vector<Jvm>& jvms, QDialog* dialog,
                     const std::function<void(const Jvm&)>& watch) {
    auto* list = new QWidget;
    list->setProperty("role", "clear");
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    for (const Jvm& jvm : jvms) {
        const QString name = dialog->fontMetrics().elidedText(jvm.name, Qt::ElideLeft, jvmDialogWidth - 190);
        QPushButton* button = makeButton(
            "jvm", withoutMnemonics(Words::tr("%1  ·  process %2").arg(name, QString::number(jvm.pid))),
            "row", [dialog, watch, jvm] {
                dialog->accept();
                watch(jvm);
            });
        button->setProperty("pid", jvm.pid);
        button->setToolTip(plainTip(jvm.name));
        column->addWidget(button);
    }
    if (whyNoAttaching()) {
        column->addWidget(makeLabel(
            Words::tr("Watching a JVM works only on Linux. Here, start your program with poolscope record -o "
                      "FILE -- java …, and open that file."),
            "pointing", true));
    } else if (jvms.empty()) {
        column->addWidget(makeLabel(
            Words::tr("You have no JVM running on this machine. One that you start will appear here."),
            "pointing", true));
    }
    column->addStretch();
    return list;
}

}  // namespace

QDialog* makeJvmDialog(const std::function<void(const Jvm&)>& watch, const std::function<void()>& trySample,
                       QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setObjectName("jvms");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Words::tr("Watch a running JVM"));
    dialog->resize(jvmDialogWidth, 360);
    QScrollArea* scroller = makeScroller(new QWidget);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(
        makeButton("try_sample", Words::tr("Try it on a sample recording"), "link", [dialog, trySample] {
            dialog->accept();
            trySample();
        }));
    buttons->addStretch();
    buttons->addWidget(makeButton("cancel", Words::tr("Cancel"), "", [dialog] { dialog->reject(); }));

    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 18, 20, 16);
    column->setSpacing(10);
    column->addWidget(makeLabel(Words::tr("Which JVM?"), "brand"));
    column->addWidget(makeLabel(
        Words::tr(
            "Poolscope attaches a small agent, which may pause the JVM for a moment. It records the names of "
            "classes and threads, and no data. It changes no setting, and stops after ten minutes at most."),
        "muted", true));
    column->addWidget(scroller, 1);
    column->addWidget(makeLabel(Words::tr("For a service on a server, record it there with poolscope agent, "
                                          "and drop the file on the window."),
                                "muted", true));
    column->addLayout(buttons);

    auto refresh = [dialog, scroller, watch, listed = std::optional<std::vector<Jvm>>()]() mutable {
        const std::vector<Jvm> jvms = localJvms();
        if (std::exchange(listed, jvms) != jvms) scroller->setWidget(makeJvmList(jvms, dialog, watch));
    };
    refresh();
    scroller->setFocus();
    auto* again = new QTimer(dialog);
    QObject::connect(again, &QTimer::timeout, dialog, refresh);
    again->start(std::chrono::seconds(2));
    return dialog;
}

}  // namespace poolscope::ui
