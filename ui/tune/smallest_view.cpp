#include "poolscope/ui/tune/smallest_view.h"

#include <QHideEvent>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "poolscope/scenario/system.h"
#include "poolscope/ui/import/copy_as.h"
#include "poolscope/ui/look/picture_view.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/study/check_view.h"
#include "poolscope/ui/study/study_words.h"
#include "poolscope/ui/study/workbench.h"
#include "poolscope/ui/tune/tune_figures.h"

namespace poolscope::ui {

SmallestView::SmallestView(Workbench& bench)
    : m_bench(bench),
      m_headline(makeLabel({}, "brand", true)),
      m_detail(makeLabel({}, "", true)),
      m_doubts(makeLabel({}, "error", true)),
      m_assumptions(makeLabel({}, "muted", true)) {
    const Tuner& tuner = bench.tuner;
    auto* figures = new PictureView("answer", Words::tr("The answer"),
                                    [&result = tuner.result()](Canvas& canvas, QSizeF size) {
                                        if (result && result->met && result->isSmallest)
                                            paintFigures(canvas, figuresOf(*result), size);
                                    });
    figures->setFixedHeight(60);
    m_table = new PictureView(
        "trade_offs", Words::tr("More workers need less queue"), [&tuner](Canvas& canvas, QSizeF size) {
            if (const auto& result = tuner.result(); result && result->met && result->isSmallest)
                paintTable(canvas, answerTable(*result, tuner.scenario()), size);
        });
    m_map = makeCard(
        new PictureView("tried", Words::tr("Pools tried: %1").arg(""), [&tuner](Canvas& canvas, QSizeF size) {
            const std::optional<Tuning>& result = tuner.result();
            if (!isSystem(tuner.scenario())) {
                paintTried(canvas, tuner.tried(), tuner.aimsTried().goals,
                           result && result->met ? &*result : nullptr, size);
            } else {
                paintVerdicts(canvas, tuner.tried().size(), result && result->met ? &*result : nullptr, size);
            }
        }));
    QVBoxLayout* caveats = nullptr;
    QFrame* caveatCard = makeSideCard(caveats);
    m_check = new CheckView(caveats->parentWidget());
    caveats->addWidget(m_check);
    caveats->addWidget(m_doubts);
    caveats->addWidget(makeLabel(Words::tr("THIS ASSUMES"), "heading"));
    caveats->addWidget(m_assumptions);
    caveats->addStretch();
    QFrame* tableCard = makeCard(m_table);
    m_caveats = caveatCard;
    m_ofResult = {figures, tableCard};

    auto* middle = new QVBoxLayout;
    middle->addWidget(makeVerdict());
    middle->addWidget(figures);
    middle->addWidget(tableCard);
    middle->addWidget(m_map, 1);
    middle->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::gap);
    row->addLayout(middle, 1);
    row->addWidget(caveatCard);
}

QWidget* SmallestView::makeVerdict() {
    m_headline->setObjectName("verdict");
    m_detail->setObjectName("verdict_detail");
    m_apply = makeButton("apply", Words::tr("Apply and watch"), "primary", [this] {
        if (const auto& result = m_bench.tuner.result()) m_bench.play(Combination(result->best.set));
    });
    QPushButton* copy = makeButton("copy_answer", Words::tr("Copy as"));
    copy->setProperty("role", "menu");
    const auto answer = [&tuner = m_bench.tuner] { return finalSetup(tuner.answer()); };
    copy->setMenu(makeCopyAsMenu(copy, answer, [this] { emit copied(); }));
    m_ofResult.insert(m_ofResult.end(), {m_apply, copy});

    QFrame* card = makeCard();
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(space::padding, 12, space::padding, 12);
    grid->addWidget(m_headline, 0, 0);
    grid->addWidget(m_apply, 0, 1);
    grid->addWidget(copy, 0, 2);
    grid->addWidget(m_detail, 1, 0, 1, 3);
    grid->setColumnStretch(0, 1);
    return card;
}

void SmallestView::refresh() {
    const std::optional<Tuning>& result = m_bench.tuner.result();
    const bool searching = m_bench.tuner.isSearching();
    const bool sized = result && result->met;
    for (QWidget* part : m_ofResult) part->setVisible(sized);
    m_caveats->setVisible(result.has_value());
    m_map->setVisible(searching || sized);
    update();
    if (!result) {
        m_headline->setText(searching ? Words::tr("Searching…") : Words::tr("How small can this pool be?"));
        m_detail->setText(
            Words::tr("State your goals. Poolscope runs your load on one pool after another, and finds the "
                      "fewest workers, then the shortest queue, that meet them all across the whole 95 % "
                      "confidence interval. It adds connections only if it must. The other settings stay as "
                      "they are."));
        if (const Combination& set = m_bench.tuner.smallestYet(); searching && !set.empty())
            m_detail->setText(Words::tr("The smallest so far that meets the goals: %1.").arg(describe(set)));
        return;
    }
    m_check->display(result->check);
    m_headline->setText(!result->searched ? Words::tr("The evidence does not support a size")
                        : !sized          ? Words::tr("No sizes meet the goals")
                        : isSystem(m_bench.tuner.scenario())
                            ? Words::tr("The smallest system found that meets the goals")
                            : Words::tr("The smallest pool that meets the goals"));
    QStringList detail{Words::tr("Under this load: %1.").arg(loadSummary(m_bench.tuner.scenario()))};
    if (result->met && result->axes.back().key == connectionsKey) {
        detail << Words::tr("The connections bind: with the present %1, no number of workers would do.")
                      .arg(initialSetup(m_bench.tuner.scenario()).nodes.resources.front().settings.size);
    }
    if (result->bottleneck) detail << messageOf(result->bottleneck->text);

    if (result->comfortable)
        detail << Words::tr("To take %1 % more load: %2.")
                      .arg(comfortableHeadroom * 100)
                      .arg(describe(result->comfortable->set));
    m_detail->setText(detail.join('\n'));
    m_doubts->setText(messagesOf(result->doubts).join("\n\n"));
    m_doubts->setVisible(!result->doubts.empty());
    m_assumptions->setText((messagesOf(result->assumptions) + messagesOf(result->tried.notes)).join("\n\n"));
    if (!sized) return;
    const Table table = answerTable(*result, m_bench.tuner.scenario());
    m_table->setFixedHeight(qRound(tableRowHeight * 1.15 * static_cast<double>(table.size())));
    m_table->setAccessibleDescription(plainTextOf(table));
}

}  // namespace poolscope::ui
