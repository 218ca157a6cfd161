#include "poolscope/ui/study/trials_view.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QStyle>
#include <QVBoxLayout>

#include "poolscope/study/safe_goals.h"
#include "poolscope/ui/look/card_button.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/study/study_words.h"
#include "poolscope/ui/study/workbench.h"

namespace poolscope::ui {

class TrialsView::Card : public CardButton {
public:
    Card()
        : CardButton("trial"),
          m_title(makeLabel({}, "strong", true)),
          m_figures(makeLabel({}, "muted", true)) {
        column->addWidget(m_title);
        column->addWidget(m_figures);
    }

    void display(const QString& title, const std::optional<TriedSettings::Figures>& figures,
                 std::optional<double> firstP99) {
        QString text = "…";
        if (figures) {
            text = Words::tr("%1 lost · p99 %2")
                       .arg(preciseText(Metric::Lost, figures->lost), preciseText(Metric::P99, figures->p99));
            if (!figures->keepsUp) text += " · " + Words::tr("falls behind");
            if (!figures->isReliable) text += " · " + Words::tr("not reliable");
        }
        // A long queue loses nothing, and must not look like a success for that.
        const bool isGood = figures && figures->keepsUp && figures->isReliable && figures->lost <= safeLoss &&
                            (!firstP99 || figures->p99 <= *firstP99 * safeSlowdown);
        m_title->setText(title);
        m_figures->setText(text);
        m_figures->setProperty("role", !figures ? "muted" : isGood ? "good" : "error");
        m_figures->style()->polish(m_figures);
        setAccessibleName(title + ", " + text);
    }

private:
    QLabel* m_title;
    QLabel* m_figures;
};

TrialsView::TrialsView(Workbench& bench, QWidget* parent)
    : QWidget(parent), m_bench(bench), m_column(new QVBoxLayout(this)) {
    setObjectName("trials");
    setProperty("role", "clear");
    m_column->setContentsMargins({});
    m_column->setSpacing(6);
    m_column->addWidget(makeLabel(Words::tr("WHAT YOU HAVE TRIED"), "heading"));
    m_column->addWidget(makeButton("compare_trials", Words::tr("Compare them side by side"), "link",
                                   [&bench] { bench.compareTrials(); }));
    connect(&bench.trials, &TriedSettings::changed, this, &TrialsView::refresh);
    connect(&bench.history, &UndoHistory::changed, this, &TrialsView::refresh);
    refresh();
}

void TrialsView::refresh() {
    const std::vector<TriedSettings::Trial>& trials = m_bench.trials.all();
    setHidden(trials.size() < 2);
    if (isHidden()) return;
    while (m_cards.size() < trials.size()) {
        auto* card = new Card;
        connect(card, &QPushButton::clicked, this, [this, index = m_cards.size()] {
            m_bench.history.goTo(m_bench.trials.all().at(index).scenario);
            refresh();
        });
        if (!m_cards.empty()) {
            QAction* forget = card->addAction(Words::tr("Take it off the list"), QKeySequence::Delete);
            forget->setShortcutContext(Qt::WidgetShortcut);
            connect(forget, &QAction::triggered, this,
                    [this, index = m_cards.size()] { m_bench.trials.forget(index); });
            card->setContextMenuPolicy(Qt::ActionsContextMenu);
        }
        m_cards.push_back(card);
        m_column->insertWidget(static_cast<int>(m_cards.size()), card);
    }
    const Scenario present = m_bench.player.basis();
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setVisible(index < trials.size());
        if (index >= trials.size()) continue;
        m_cards[index]->display(m_bench.trials.titleOf(index), trials[index].figures,
                                trials.front().figures.value_or(TriedSettings::Figures{}).p99);
        m_cards[index]->setChecked(haveSameSettings(trials[index].scenario, present));
    }
}

}  // namespace poolscope::ui
