#include "poolscope/ui/export/review_decision.h"

#include "poolscope/study/decision.h"
#include "poolscope/study/output.h"
#include "poolscope/ui/controls/control_target.h"
#include "poolscope/ui/export/html.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/study/check_view.h"
#include "poolscope/ui/study/study_words.h"

namespace poolscope::ui {

namespace {

QString verdictOf(const Decision& decision) {
    if (decision.gap) return Words::tr("No decision: the evidence does not support one.");
    if (decision.aims.goals.empty()) return Words::tr("No goals were stated, so this page decides nothing.");
    if (!decision.met) return Words::tr("This pool does not meet the goals.");
    const bool doubted = decision.check && !decision.check->agrees;
    if (doubted && decision.check->droppedEvents)
        return Words::tr("This pool meets the goals in a model that does not give back the recording.");
    return doubted ? Words::tr("This pool meets the goals in a model that does not give back the load test.")
                   : Words::tr("This pool meets the goals.");
}

Cell figureCell(const Row& row, Metric metric) {
    const std::optional<Estimate>& figure = row.figures[metric];
    return figure ? Cell{preciseText(metric, figure->mean), intervalText(metric, *figure)} : Cell{"–"};
}

Cell measuredCell(const Account& real, Metric metric) {
    return {preciseText(metric, real.figure(metric))};
}

QString headroomText(const Decision& decision) {
    if (!decision.headroom) return Words::tr("none");
    return messageOf(headroomInWords(*decision.headroom));
}

/// Returns the table of goals. With no goals it still has loss and p99, so that a change can be judged.
Table goalFacts(const Decision& decision) {
    const bool judged = !decision.aims.goals.empty() && !decision.gap;
    const auto rowOf = [&](Cell title, Cell measured, Cell before, Cell now, Cell verdict) {
        std::vector<Cell> row{std::move(title)};
        if (decision.check) row.push_back(std::move(measured));
        if (decision.changesPool) row.push_back(std::move(before));
        row.push_back(std::move(now));
        if (judged) row.push_back(std::move(verdict));
        return row;
    };
    const auto verdictCell = [](bool met) { return Cell{met ? Words::tr("met") : Words::tr("missed")}; };

    Table table{rowOf({judged ? Words::tr("Goal") : QString()}, {Words::tr("Measured")},
                      {Words::tr("Before, simulated")},
                      {decision.changesPool ? Words::tr("After, simulated") : Words::tr("Simulated")}, {})};
    for (const Goal& goal : judged ? decision.aims.goals : Goals{{Metric::Lost}, {Metric::P99}}) {
        table.push_back(rowOf({judged ? goalText(goal) : titleOf(goal.metric)},
                              decision.check ? measuredCell(decision.check->recorded, goal.metric) : Cell{},
                              figureCell(decision.figuresBefore.of(goal.source), goal.metric),
                              figureCell(decision.figures.of(goal.source), goal.metric),
                              verdictCell(!decision.figures.stalls && keepsUp(decision.figures, {goal}) &&
                                          reaches(decision.figures, goal))));
    }
    if (!judged) return table;
    const std::optional<double> wanted = decision.aims.headroom;
    table.push_back(
        rowOf({Words::tr("Headroom") + (wanted ? " ≥ " + numberText(*wanted * 100) + " %" : QString())}, {},
              {}, {headroomText(decision)}, wanted ? verdictCell(decision.met) : Cell{}));
    return table;
}

QString changeText(const Decision& decision) {
    Setup before = initialSetup(decision.before);
    const Setup after = initialSetup(decision.proposed);
    before.sources = after.sources;  // The load is not part of the change.
    QStringList changes;
    for (const Alteration& altered : alterationsBetween(before, after))
        changes << (altered.where.isEmpty() ? "" : altered.where + ": ") + altered.label + ' ' +
                       altered.from + " → " + altered.to;
    return changes.isEmpty() ? Words::tr("The change: none. This is the pool as it stands.")
                             : Words::tr("The change: %1.").arg(changes.join(" · "));
}

QStringList reservationsAbout(const Decision& decision) {
    QStringList reservations;
    if (decision.gap) return {messageOf(*decision.gap)};
    if (!keepsUp(decision.figures, decision.aims.goals))
        reservations << Words::tr("It cannot keep up with the load.");
    if (decision.figures.stalls) reservations << Words::tr("Its workers hang or deadlock.");
    if (hangsOnRace(decision.figures))
        reservations << Words::tr("Its figures hang on workers that wake at once.");
    if (decision.failsLater)
        reservations << Words::tr(
            "It meets the goals in these runs, but misses them on other seeds or in longer runs.");
    reservations << messagesOf(decision.doubts);
    for (const Premise& premise : decision.restsOn) {
        if (premise.code != "model")
            reservations << messageOf(premise.text);  // Those have a section of their own.
    }
    reservations.removeDuplicates();
    return reservations;
}

QString checkMarkup(const Check& check) {
    return sectionOf(
        check.droppedEvents ? Words::tr("Does the model give back the recording?")
                            : Words::tr("Does the model give back the load test?"),
        textElement("p", messageOf(check.verdict)) +
            textElement("p class=\"muted\"", Words::tr("Pool: %1").arg(poolSummary(check.setup))) +
            htmlOf(checkFacts(check, false)) + listOf(messagesOf(check.explanations)));
}

}  // namespace

QString decisionMarkup(const Proposal& proposal, const std::stop_token& stop) {
    const Decision decision =
        decide(proposal.before, proposal.proposed, proposal.aims, {.runs = proposal.runs, .stop = stop});
    const bool sound = decision.met && (!decision.check || decision.check->agrees);
    const QString mood = sound ? "met" : decision.aims.goals.empty() && !decision.gap ? "open" : "missed";
    QString basis = decision.runs > 1 ? Words::tr(
                                            "The figures on this page are simulated. These are means of %1 "
                                            "runs, with their 95 % confidence intervals.")
                                            .arg(decision.runs)
                                      : Words::tr("The figures on this page are simulated.");
    basis += ' ' + (decision.check ? Words::tr("Only those called measured come from the real service.")
                                   : Words::tr("Nothing here was measured on a real service."));

    return element("section class=\"decision " + mood + '"',
                   textElement("h2", verdictOf(decision)) + textElement("p", changeText(decision)) +
                       htmlOf(goalFacts(decision)) + listOf(reservationsAbout(decision)) +
                       textElement("p class=\"muted\"", basis)) +
           (decision.check ? checkMarkup(*decision.check) : QString());
}

}  // namespace poolscope::ui
