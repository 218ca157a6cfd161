#include "poolscope/ui/export/export_menu.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMimeData>

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/ui/export/export_dialog.h"
#include "poolscope/ui/export/exporter.h"
#include "poolscope/ui/export/facts.h"
#include "poolscope/ui/export/surfaces.h"
#include "poolscope/ui/export/views.h"
#include "poolscope/ui/import/copy_as.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/study/workbench.h"

namespace poolscope::ui {
namespace {

/// The panels of the Watch page, by the names of their widgets.
constexpr auto panels = std::to_array<std::pair<const char*, View>>({{"map", View::Map},
                                                                     {"stage", View::Stage},
                                                                     {"charts", View::Charts},
                                                                     {"lanes", View::Timeline},
                                                                     {"figures", View::Figures}});

}  // namespace

QString titleOf(View view) {
    switch (view) {
        case View::Overview:
        case View::Window: break;
        case View::Stage: return Words::tr("Stage");
        case View::Map: return Words::tr("Map");
        case View::Charts: return Words::tr("Charts");
        case View::Timeline: return Words::tr("Timeline");
        case View::Figures: return Words::tr("Figures");
        case View::SideBySide: return Words::tr("Side by side");
        case View::Sweep: return Words::tr("Sweep");
        case View::Decision: return Words::tr("Slide: before and after");
    }
    return Words::tr("Overview");
}

ExportMenu::ExportMenu(Workbench& bench, std::function<View()> shown, QWidget* owner)
    : QMenu(owner), m_bench(bench), m_shown(std::move(shown)) {
    addAction(Words::tr("Picture, animation or review…"), Qt::CTRL | Qt::Key_E, this,
              [this] { offer(orderFor(m_shown())); });
    addSeparator();
    addAction(Words::tr("Copy as image"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, this,
              [this] { copyImage(m_shown()); });
    QMenu* one = addMenu(Words::tr("Copy one panel as image"));
    owner->addAction(one->addAction(Words::tr("The one under the pointer"), Qt::CTRL | Qt::Key_C, this,
                                    [this] { copyImage(viewUnderPointer()); }));
    for (const auto& [name, view] : panels)
        one->addAction(titleOf(view), this, [this, panel = view] { copyImage(panel); });
    addAction(Words::tr("Copy as Markdown"), this, [this] {
        const Player& player = m_bench.player;
        const ExportOrder order = orderFor(View::Overview);
        QGuiApplication::clipboard()->setText(
            markdownOf(order.title, player.chronicle().shown(), marksUntil(order.scenario, order.at),
                       player.basis().guessed) +
            (order.lateSince || recordingIn(order.scenario) != nullptr ? '\n' + caveatOn(order) + '\n'
                                                                       : QString()));
        emit done(Words::tr("Copied"));
    });
    addMenu(makeCopyAsMenu(
                this, [this] { return m_bench.player.chronicle().shown().snapshot.setup; },
                [this] { emit done(Words::tr("Copied")); }))
        ->setText(Words::tr("Copy the pool as"));
    owner->addActions(actions());  // This lets the shortcuts work while the menu is closed.
}

void ExportMenu::offer(const ExportOrder& order) {
    auto* dialog = new ExportDialog(order, m_bench.lineup.now(), parentWidget()->window());
    connect(dialog, &ExportDialog::exported, this, [this] { emit done(Words::tr("Saved")); });
    dialog->open();
}

void ExportMenu::offerAnswer(Format format) {
    const Tuner& tuner = m_bench.tuner;
    const std::optional<Tuning>& result = tuner.result();
    if (!result) return;
    ExportOrder order = orderFor(View::Decision);
    order.format = format;
    order.scenario = tuner.answer();
    order.onRealThreads = false;
    order.lateSince.reset();
    order.isOfAnswer = true;
    order.proposal =
        Proposal{m_bench.baselineFor(tuner.scenario()), order.scenario, result->aims, tuner.runs()};
    offer(order);
}

View ExportMenu::viewUnderPointer() const {
    for (const QWidget* widget = QApplication::widgetAt(QCursor::pos()); widget != nullptr;
         widget = widget->parentWidget()) {
        for (const auto& [name, view] : panels) {
            if (widget->objectName() == name) return view;
        }
    }
    return m_shown();
}

ExportOrder ExportMenu::orderFor(View view) const {
    const Player& player = m_bench.player;
    // An earlier load's comparison is left out, since it would be taken for one under the present load.
    auto contenders = m_bench.lineupIsCurrent() ? m_bench.lineup.contenders() : std::vector<Contender>();
    Sweep sweep = m_bench.sweepIsCurrent() ? m_bench.sweeper.sweep() : Sweep();
    if ((view == View::SideBySide && contenders.empty()) || (view == View::Sweep && sweep.rows.empty()) ||
        (view == View::Map && !player.hasMap()))
        view = View::Overview;
    const Scenario planned = m_bench.plan.scenario();
    return {.scenario = player.recorded(),
            .at = view == View::SideBySide ? m_bench.lineup.now() : player.snapshot().now,
            .view = view,
            .pool = player.onMap() && view != View::Stage && view != View::Timeline ? noNode : player.focus(),
            .scale = 2,
            .look = Look::inUse(),
            .title = defaultTitle(player.scenario()),
            .still = std::make_shared<Still>(stillOf(player.chronicle())),
            .isLive = player.isLive(),
            .onRealThreads = player.clock() == Clock::Real && !player.showsReal(),
            .lateSince =
                player.distortedSince() <= player.snapshot().now ? player.distortedSince() : std::nullopt,
            .contenders = std::move(contenders),
            .sweep = std::move(sweep),
            .proposal = Proposal{m_bench.baselineFor(planned), planned, m_bench.tuner.aimsTried(),
                                 m_bench.plan.runs}};
}

void ExportMenu::copyImage(View view) {
    ExportOrder order = orderFor(view);
    if (view == View::Stage || view == View::Map || view == View::Timeline)
        order.size = {documentSize.width(), view == View::Timeline ? 420 : 520};
    if (view == View::Figures) order.size = {documentSize.width(), 190};
    m_job.start([this, order](const BackgroundJob::Link& link) {
        const QImage image = pictureOf(order, link.progressOrStop());
        link.onWindowThread([this, image, png = pngOf(image, order)] {
            auto* copied = new QMimeData;
            copied->setData("image/png", png);  // This PNG has the scenario in it.
            copied->setImageData(image);
            QGuiApplication::clipboard()->setMimeData(copied);
            emit done(Words::tr("Copied"));
        });
    });
}

}  // namespace poolscope::ui
