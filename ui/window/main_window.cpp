#include "poolscope/ui/window/main_window.h"

#include <QDropEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>

#include "poolscope/ui/charts/chart_row.h"
#include "poolscope/ui/charts/figures_view.h"
#include "poolscope/ui/controls/control_panel.h"
#include "poolscope/ui/lessons/course.h"
#include "poolscope/ui/lessons/lesson_panel.h"
#include "poolscope/ui/look/style.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/timeline/timeline_card.h"
#include "poolscope/ui/window/keys.h"
#include "poolscope/ui/window/notice.h"
#include "poolscope/ui/window/presentation.h"
#include "poolscope/ui/window/scenario_files.h"
#include "poolscope/ui/window/side_panel.h"
#include "poolscope/ui/window/stage_card.h"
#include "poolscope/ui/window/transport_bar.h"
#include "poolscope/ui/window/view_menu.h"

namespace poolscope::ui {
namespace {

QString fileIn(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

QPushButton* menuButton(const char* name, const QString& text, QMenu* menu) {
    QPushButton* button = makeButton(name, text);
    button->setProperty("role", "menu");
    button->setMenu(menu);
    return button;
}

}  // namespace

MainWindow::MainWindow(Player& player) : m_player(player), m_course(new Course(player)) {
    m_course->setParent(this);
    setAcceptDrops(true);
    rebuild();
}

void MainWindow::rebuild() {
    delete takeCentralWidget();
    delete m_files;
    applyPreferences();
    m_files = new ScenarioFiles(m_player, this);
    setCentralWidget(m_presenting ? makePresentation(m_player) : makeWatchPage());
    centralWidget()->setFocusPolicy(Qt::ClickFocus);
    centralWidget()->setFocus();
    m_player.setPauseOnFirstRefusal(preference::pauseOnRefusal.get());
    m_player.announce();
}

void MainWindow::setPresenting(bool presenting) {
    m_presenting = presenting;
    rebuild();
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, presenting));
}

QWidget* MainWindow::makeWatchPage() {
    auto* notice = new Notice;
    auto* charts = new ChartRow(m_player);
    auto* timeline = new TimelineCard(m_player);
    auto* views = new QVBoxLayout;
    views->addWidget(notice);
    views->addWidget(new FiguresView(m_player));
    views->addWidget(makeStageCard(m_player), 60);
    views->addWidget(charts, 27);
    views->addWidget(timeline, 10);

    auto* panes = new QHBoxLayout;
    panes->setContentsMargins(space::gap, space::gap, space::gap, space::gap);
    panes->setSpacing(space::gap);
    panes->addWidget(new ControlPanel(m_player));
    panes->addLayout(views, 1);
    auto* page = new QWidget;
    panes->addWidget(makeSidePanel(m_player, *m_course, preference::explanations.get(), page));
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeTopBar());
    column->addLayout(panes, 1);

    connect(m_files, &ScenarioFiles::failed, notice, &Notice::announce);
    connect(m_course, &Course::failed, notice, &Notice::announce);
    connect(m_files, &ScenarioFiles::saved, notice, &QWidget::hide);
    connect(&m_player, &Player::limitReached, notice, &Notice::announce);
    connect(&m_player, &Player::started, notice, &QWidget::hide);
    connect(timeline, &TimelineCard::opened, charts, [=](bool open) {  // it takes the charts' room
        charts->setHidden(open);
        views->setStretchFactor(timeline, open ? 38 : 10);
    });
    timeline->setOpen(preference::timelineOpen.get());
    return page;
}

QWidget* MainWindow::makeTopBar() {
    auto* bar = new QFrame;
    bar->setProperty("role", "bar");
    QLabel* brand = makeLabel("Poolscope", "brand");
    QLabel* saved = makeLabel({}, "muted");
    QPushButton* scenarios = menuButton("scenarios", {}, m_files->builtInMenu());
    scenarios->setToolTip(Words::tr("Built-in scenarios"));
    brand->setMaximumWidth(229);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(space::gap + space::padding + 1, 8, space::gap, 8);
    row->setSpacing(6);
    row->addWidget(brand, 100);
    row->addWidget(new TransportBar(m_player));
    row->addStretch(1);
    row->addWidget(saved);
    row->addWidget(scenarios);
    row->addWidget(menuButton("lessons", Words::tr("Lessons"), makeLessonMenu(*m_course, bar)));
    row->addWidget(menuButton("file", Words::tr("File"), m_files->fileMenu()));
    auto* view = new ViewMenu(bar);
    row->addWidget(menuButton("view", Words::tr("View"), view));

    // Queued, since these destroy the menu that they come from.
    connect(view, &ViewMenu::preferencesChanged, this, &MainWindow::rebuild, Qt::QueuedConnection);
    connect(view, &ViewMenu::presentationAsked, this, [this] { setPresenting(true); }, Qt::QueuedConnection);
    connect(&m_player, &Player::started, bar, [this, scenarios] {
        const std::string& name = m_player.scenario().name;
        const QString title = name.empty() ? Words::tr("Untitled scenario") : scenarioWords(name, 200);
        scenarios->setText(withoutMnemonics(scenarios->fontMetrics().elidedText(title, Qt::ElideRight, 170)));
        setWindowTitle(Words::tr("%1 – Poolscope").arg(QString(title).replace("[*]", "[*][*]")));
    });
    connect(m_files, &ScenarioFiles::saved, saved, [saved] {
        saved->setText(Words::tr("Saved"));
        QTimer::singleShot(std::chrono::seconds(3), saved, &QLabel::clear);
    });
    return bar;
}

/// Not shortcuts, so that a control with the focus has first claim on these keys.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_F5 || (key == Qt::Key_Escape && m_presenting)) {
        // Later, since the key may have come through a part that this destroys.
        QTimer::singleShot(0, this, [this] { setPresenting(!m_presenting); });
    } else if (!handleTransportKey(m_player, key) && !(m_presenting && handlePresenterKey(m_player, key))) {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    if (!m_presenting) preference::geometry.set(saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!fileIn(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_files->open(fileIn(*event));
    event->acceptProposedAction();
}

}  // namespace poolscope::ui
