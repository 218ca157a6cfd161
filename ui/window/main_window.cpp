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
#include "poolscope/ui/look/style.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/window/notice.h"
#include "poolscope/ui/window/scenario_files.h"
#include "poolscope/ui/window/stage_card.h"
#include "poolscope/ui/window/transport_bar.h"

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

MainWindow::MainWindow(Player& player) : m_player(player), m_files(new ScenarioFiles(player, this)) {
    auto* notice = new Notice;
    auto* views = new QVBoxLayout;
    views->addWidget(notice);
    views->addWidget(new FiguresView(player));
    views->addWidget(makeStageCard(player), 7);
    views->addWidget(new ChartRow(player), 3);

    auto* panes = new QHBoxLayout;
    panes->setContentsMargins(space::gap, space::gap, space::gap, space::gap);
    panes->setSpacing(space::gap);
    panes->addWidget(new ControlPanel(player));
    panes->addLayout(views, 1);
    setCentralWidget(new QWidget);
    auto* page = new QVBoxLayout(centralWidget());
    page->setContentsMargins({});
    page->setSpacing(0);
    page->addWidget(makeTopBar());
    page->addLayout(panes, 1);
    setAcceptDrops(true);
    centralWidget()->setFocusPolicy(Qt::ClickFocus);
    centralWidget()->setFocus();

    connect(m_files, &ScenarioFiles::failed, notice, &Notice::announce);
    connect(m_files, &ScenarioFiles::saved, notice, &QWidget::hide);
    connect(&player, &Player::limitReached, notice, &Notice::announce);
    connect(&player, &Player::started, notice, &QWidget::hide);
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
    row->addWidget(menuButton("file", Words::tr("File"), m_files->fileMenu()));

    connect(&m_player, &Player::started, this, [this, scenarios] {
        const std::string& name = m_player.scenario().name;
        const QString title = name.empty() ? Words::tr("Untitled scenario") : scenarioWords(name, 200);
        scenarios->setText(withoutMnemonics(scenarios->fontMetrics().elidedText(title, Qt::ElideRight, 270)));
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
    if (event->key() == Qt::Key_Space) {
        m_player.setPlaying(!m_player.playing());
    } else if (event->key() == Qt::Key_Period) {
        m_player.step();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!fileIn(*event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_files->open(fileIn(*event));
    event->acceptProposedAction();
}

}  // namespace poolscope::ui
