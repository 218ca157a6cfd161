#include "poolscope/ui/recording/what_if_view.h"

#include <QBoxLayout>
#include <QLabel>

#include "poolscope/recording/recorded_notes.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/ui/look/picture_view.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/study/study_words.h"
#include "poolscope/ui/study/workbench.h"

namespace poolscope::ui {
namespace {

Table reallyAndWhatIf(const std::optional<Check>& result) {
    Table table{{{}, {Words::tr("Really")}, {Words::tr("What if")}}};
    const auto add = [&](const QString& title, Metric metric) {
        const auto cell = [&](const Account Check::* side) {
            return Cell{result ? preciseText(metric, (*result.*side).figure(metric)) : "…"};
        };
        table.push_back({{title}, cell(&Check::recorded), cell(&Check::replayed)});
    };
    add(titleOf(Metric::Lost), Metric::Lost);
    add(titleOf(Outcome::Served), Metric::Goodput);
    add("p50", Metric::P50);
    add("p95", Metric::P95);
    return table;
}

}  // namespace

WhatIfView::WhatIfView(Workbench& bench, QWidget* parent)
    : QWidget(parent),
      m_bench(bench),

      m_figures(new PictureView("what_if_figures", Words::tr("What really happened, and the what-if"),
                                [this](Canvas& canvas, QSizeF size) { paintTable(canvas, m_table, size); })),
      m_doubt(makeLabel({}, "error", true)),
      m_assumed(makeLabel(Words::tr("It assumes the same arrivals and the same work. Clients may send a "
                                    "faster service more, and busier cores make work slower."),
                          "muted", true)) {
    setProperty("role", "clear");

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addWidget(makeLabel(Words::tr("OVER THE WHOLE RECORDING"), "heading"));
    for (QWidget* part : std::initializer_list<QWidget*>{m_figures, m_doubt, m_assumed})
        column->addWidget(part);
    connect(&bench.player, &Player::started, this, &WhatIfView::refresh);
    connect(&bench.whatIf, &Checker::changed, this, &WhatIfView::refresh);
    hide();
}

void WhatIfView::refresh() {
    const Player& player = m_bench.player;
    const Recording* recording = player.recording();
    const bool isWhatIf = recording != nullptr && !player.showsReal();
    setVisible(isWhatIf);
    if (!isWhatIf) return;

    const std::optional<Check>& result = m_bench.whatIf.result();
    m_table = reallyAndWhatIf(result);

    m_figures->setFixedHeight(qRound(tableRowHeight * static_cast<double>(m_table.size())));
    m_figures->setAccessibleDescription(plainTextOf(m_table));
    m_figures->update();
    m_doubt->setText(result && result->stall
                         ? Words::tr("Do not rely on this: the real workers stopped, and the recording "
                                     "cannot tell whether more would stop too.")
                         : Words::tr("Do not rely on this: the service has a limit that the replay lacks."));
    m_doubt->setVisible(result && result->warning());
    m_assumed->setToolTip(plainTip(messagesOf(caveatsOnReplay(*recording)).join("\n\n")));
}

QWidget* makeGapsView(const Player& player, QWidget* parent) {
    auto* view = new QWidget(parent);
    view->setProperty("role", "clear");
    QLabel* gaps = makeLabel({}, "muted", true);
    gaps->setObjectName("recording_gaps");
    gaps->setMinimumWidth(1);  // Otherwise one long name would widen the card.
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins({});
    column->addWidget(makeLabel(Words::tr("ABOUT THIS RECORDING"), "heading"));
    column->addWidget(gaps);
    QObject::connect(&player, &Player::started, view, [&player, view, gaps] {
        const Recording* recording = player.isLive() ? nullptr : player.recording();
        gaps->setText(recording != nullptr ? messagesOf(gapsIn(*recording)).join("\n\n") : QString());
        view->setHidden(gaps->text().isEmpty());
    });
    view->hide();
    return view;
}

}  // namespace poolscope::ui
