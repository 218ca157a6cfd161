#include "poolscope/ui/study/check_view.h"

#include <QVBoxLayout>

#include "poolscope/ui/look/picture_view.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/study/study_words.h"

namespace poolscope::ui {

Table checkFacts(const Check& check, bool brief) {
    Table table{{{}, {Words::tr("Measured")}, {Words::tr("Simulated")}}};
    const auto add = [&](const QString& title, const auto& textOf) {
        table.push_back({{title}, {textOf(check.recorded)}, {textOf(check.replayed)}});
    };
    if (!brief) add(Words::tr("Requests"), [](const Account& side) { return countText(side.submitted); });
    const auto addFigure = [&add](const QString& title, Metric metric) {
        add(title, [metric](const Account& side) { return preciseText(metric, side.figure(metric)); });
    };
    addFigure(titleOf(Metric::Lost), Metric::Lost);
    if (check.recorded.shareOf(check.recorded.unfinished) > Check::unfinishedTolerance) {
        add(Words::tr("Unfinished"),
            [](const Account& side) { return preciseText(Metric::Lost, side.shareOf(side.unfinished)); });
    }
    if (!brief) addFigure(titleOf(Metric::Goodput), Metric::Goodput);
    addFigure(brief ? "p95" : titleOf(Metric::P95), Metric::P95);
    if (!brief) addFigure(titleOf(Metric::P99), Metric::P99);
    return table;
}

CheckView::CheckView(QWidget* parent)
    : QWidget(parent),
      m_heading(makeLabel({}, "heading")),
      m_tested(makeLabel({}, "muted", true)),
      m_figures(new PictureView("check_figures", Words::tr("Measured and simulated"),
                                [this](Canvas& canvas, QSizeF size) { paintTable(canvas, m_table, size); })),
      m_verdict(makeLabel({}, "strong", true)),
      m_explanations(makeLabel({}, "error", true)) {
    setProperty("role", "clear");
    m_verdict->setObjectName("check_verdict");
    m_explanations->setObjectName("check_explanations");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_heading);
    for (QWidget* part : std::initializer_list<QWidget*>{m_verdict, m_tested, m_figures, m_explanations})
        column->addWidget(part);
    hide();
}

void CheckView::display(const std::optional<Check>& check) {
    setVisible(check.has_value());
    if (!check) return;

    m_table = checkFacts(*check, true);
    m_figures->setFixedHeight(qRound(tableRowHeight * static_cast<double>(m_table.size())));
    m_figures->setAccessibleDescription(plainTextOf(m_table));
    m_figures->update();
    m_heading->setText(check->droppedEvents ? Words::tr("AGAINST THE RECORDING")
                                            : Words::tr("AGAINST THE LOAD TEST"));
    m_tested->setText(check->droppedEvents ? Words::tr("On the recorded settings")
                                           : poolSummary(check->setup));
    m_verdict->setText(!check->agrees ? Words::tr("The replay does not agree")
                       : check->stall ? Words::tr("The replay agrees that the workers have stopped")
                       : check->gap   ? Words::tr("The replay agrees, but proves no cause")
                                      : Words::tr("The replay agrees"));

    QStringList explanations = messagesOf(check->explanations);
    if (!check->agrees) explanations.prepend(messageOf(check->verdict));
    m_explanations->setText(explanations.join('\n'));
    m_explanations->setVisible(!explanations.isEmpty());
}

}  // namespace poolscope::ui
