#include "poolscope/ui/export/review.h"

#include "poolscope/analysis/pool_statistics.h"
#include "poolscope/files/notes.h"
#include "poolscope/scenario/system.h"
#include "poolscope/study/caveats.h"
#include "poolscope/ui/export/facts.h"
#include "poolscope/ui/export/footage.h"
#include "poolscope/ui/export/html.h"
#include "poolscope/ui/export/review_decision.h"
#include "poolscope/ui/export/surfaces.h"
#include "poolscope/ui/export/views.h"
#include "poolscope/ui/look/style.h"
#include "poolscope/ui/look/theme.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/study/study_words.h"

namespace poolscope::ui {
namespace {

constexpr std::size_t mostRows = 64;  // With more rows than this, the heat map says it better.

QString figureOf(ExportOrder order, View view, QSize size, const QString& title, const Progress& progress) {
    order.view = view;
    order.size = size;
    order.scale = 1;
    order.title = title;
    order.onRealThreads = false;
    const std::unique_ptr<Film> film = makeFilm(order);
    film->windTo(order.at, progress);
    const QString svg = QString::fromUtf8(svgOf(*film, order));
    return element("figure", svg.mid(svg.indexOf("<svg")));
}

QString findingsOf(const std::vector<Warning>& warnings) {
    QString findings;
    for (const Warning& warning : warnings) {
        findings += element("div class=\"finding\"",
                            textElement("h3", titleOf(warning)) + textElement("p", messageOf(warning)));
    }
    return warnings.empty() ? textElement("p", Words::tr("Nothing was found to be wrong with this run."))
                            : findings;
}

QString comparisonOf(const ExportOrder& order, const std::vector<Row>& rows, const Progress& progress) {
    QString markup;
    if (!order.contenders.empty())
        markup += figureOf(order, View::SideBySide, documentSize, Words::tr("Side by side"), progress);
    if (!rows.empty() && order.sweep.axes.size() <= 2 && rows.size() > mostContenders)
        markup += figureOf(order, View::Sweep, {documentSize.width(), 620}, Words::tr("Sweep"), progress);
    if (!rows.empty() && (rows.size() <= mostRows || order.sweep.axes.size() > 2)) {
        markup +=
            textElement(
                "p", Words::tr("Means of %1 runs on the same loads, each with its 95 % confidence interval.")
                         .arg(order.sweep.runs)) +
            htmlOf(comparisonFacts(rows)) + listOf(messagesOf(order.sweep.notes));
    }
    return markup.isEmpty() ? markup : sectionOf(Words::tr("Comparison"), markup);
}

QString verdictOn(const Moment& moment, std::size_t findings) {
    const Tally& tally = moment.snapshot.tally;
    return Words::tr(
               "In %1, %2 tasks were submitted: %3 were served, %4 were lost, and %5 were unfinished. "
               "Findings: %6.")
        .arg(spanText(moment.snapshot.now), countText(tally.submitted), countText(tally.served()),
             countText(tally.lost), countText(tally.unfinished()), QString::number(findings));
}

}  // namespace

QByteArray reviewOf(const ExportOrder& order, const Progress& progress) {
    constexpr int parts = 200;
    const Scenario& scenario = order.scenario;
    ExportOrder replayed = order;
    replayed.pool = noNode;
    Footage footage(replayed);
    for (int part = 1; part <= parts; ++part) {
        footage.advanceTo(part < parts ? order.at / parts * part : order.at);
        progress(0.6 * part / parts);
    }
    Replay& replay = footage.replay();
    replayed.still = std::make_shared<Still>(footage.still());

    const Setup opening = initialSetup(scenario);
    const std::vector<Warning> warnings = replay.chronicle.warnings();
    QStringList events;
    for (const Mark& mark : marksUntil(scenario, order.at)) events << clockText(mark.at) + "  " + mark.text;
    std::vector<Row> rows;
    for (const Combination& set :
         order.sweep.axes.empty() ? std::vector<Combination>{} : combinationsOf(order.sweep.axes)) {
        if (order.sweep.rows.contains(set)) rows.push_back(order.sweep.rows.at(set));
    }
    QStringList assumptions = messagesOf(assumptionsOf(scenario)) + messagesOf(notesOn(scenario));
    if (order.onRealThreads)
        assumptions << Words::tr(
            "The run was live on real threads. This is its replay on the virtual clock, which may differ "
            "slightly.");
    if (order.lateSince) assumptions << caveatOn(order);
    if (replay.halted()) assumptions << Words::tr("Stopped at a limit");
    const Progress late = [&progress](double share) { progress(0.6 + 0.4 * share); };
    const int laneCount = static_cast<int>(std::min<std::size_t>(replayed.still->lanes.lanes().size(), 24));

    const QString body =
        textElement("h1", order.title) +
        textElement("p class=\"muted\"", scenarioWords(scenario.description, 4000)) +
        (proposesChange(order) ? figureOf(replayed, View::Decision, slideSize, defaultTitle(scenario), late)
         : !needsMap(scenario.nodes)
             ? QString()
             : figureOf(replayed, View::Map, {documentSize.width(), 520}, Words::tr("Map"), late)) +
        (order.proposal ? decisionMarkup(*order.proposal, order.stop) : QString()) +
        element("div class=\"pair\"",
                sectionOf(Words::tr("The pool"), htmlOf(poolFacts(opening, scenario.guessed))) +
                    sectionOf(
                        Words::tr("The load"),
                        textElement("p", loadSummary(scenario)) +
                            (opening.sources.empty() ? "" : htmlOf(loadFacts(opening, scenario.guessed))))) +
        sectionOf(showsReal(order) ? Words::tr("What really happened") : Words::tr("One simulated run"),
                  textElement("p", verdictOn(replay.moment, warnings.size())) +
                      listOf(events.mid(0, mostRows)) +
                      figureOf(replayed, !needsMap(scenario.nodes) ? View::Overview : View::Charts,
                               documentSize, Words::tr("Overview"), late) +
                      figureOf(replayed, View::Timeline, {documentSize.width(), 200 + 14 * laneCount},
                               Words::tr("Timeline"), late)) +
        element("div class=\"pair\"", sectionOf(Words::tr("Figures"), htmlOf(runFacts(replay.moment))) +
                                          sectionOf(Words::tr("Findings"), findingsOf(warnings))) +
        comparisonOf(replayed, rows, late) + sectionOf(Words::tr("Assumptions"), listOf(assumptions)) +
        sectionOf(Words::tr("To run it again"),
                  textElement("p", hasTrace(scenario)
                                       ? Words::tr("Save this as run.toml in the same folder as the trace "
                                                   "that it names, and open it in Poolscope.")
                                       : Words::tr("Save this as run.toml, and open it in Poolscope.")) +
                      textElement("pre", QString::fromStdString(scenarioToRerun(order))));
    const QString head =
        "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, "
        "initial-scale=1\">\n" +
        textElement("title", order.title) + element("style", themedSheet(":/review.css"));
    return ("<!DOCTYPE html>\n" + element(order.look.chinese ? "html lang=\"zh-CN\"" : "html lang=\"en\"",
                                          element("head", head) + element("body", body)))
        .toUtf8();
}

}  // namespace poolscope::ui
