#include <cctype>
#include <ostream>
#include <set>

#include <fmt/format.h>

#include "poolscope/study/output.h"
#include "poolscope/text/shell.h"

namespace poolscope {
namespace {

void writeFlags(std::ostream& out, const Row& row) {
    if (row.set.empty()) return;
    out << "\nTo use it:";
    for (const auto& [key, value] : row.set) out << " --set " << shellWord(fmt::format("{}={}", key, value));
    out << '\n';
}

void writeAccountOfSearch(std::ostream& out, const Tuning& tuning) {
    out << '\n';
    for (const Phrase& phrase : accountOfSearch(tuning)) out << phrase.inEnglish() << '\n';
}

void writeBeforeAndAfter(std::ostream& out, const Tuning& tuning) {
    const bool changes = !tuning.changes.empty();
    const auto row = [&](std::string_view name, std::string_view before, std::string_view after,
                         std::string_view goal) {
        const std::string line = changes ? fmt::format("  {:<16}{:>12}{:>12}   {}", name, before, after, goal)
                                         : fmt::format("  {:<16}{:>12}   {}", name, before, goal);
        out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    };
    const auto text = [](Metric metric, std::optional<double> figure) {
        return figure ? figureText(metric, *figure) : "-";
    };
    row("",
        tuning.isAsRecorded ? "recorded"
        : changes           ? "before"
                            : "now",
        tuning.isAsRecorded ? "simulated" : "after", "goal");
    Goals shown = tuning.aims.goals;
    for (const Metric metric : {Metric::Lost, Metric::P99}) {
        if (std::ranges::count(shown, metric, &Goal::metric) == 0) shown.push_back({metric, -1});
    }
    std::ranges::stable_sort(shown, {}, &Goal::metric);
    for (const Goal& goal : shown) {
        const auto meanIn = [&goal](const Row& each) { return each.of(goal.source).knownMean(goal.metric); };
        const std::string name(shortNameOf(goal.metric));
        row(goal.source.empty() ? name : printable(goal.source) + '.' + name,
            text(goal.metric,
                 goal.source.empty() ? tuning.figureBefore(goal.metric) : meanIn(tuning.present)),
            text(goal.metric, meanIn(tuning.best)), goal.limit < 0 ? "" : printable(formatGoal(goal)));
    }
    if (!keepsUp(tuning.present)) out << "  The present settings cannot keep up with the load.\n";
    if (tuning.headroom) out << "\nRoom to grow: " << headroomInWords(*tuning.headroom).inEnglish() << ".\n";
}

/// The answer fits one screen, so the lesser premises and the notes are only counted.
void writeChange(std::ostream& out, const Tuning& tuning) {
    std::string premise =
        tuning.restsOn.empty() ? "" : printable(tuning.restsOn.front().text.inEnglish()) + '\n';
    const bool isCondition = !tuning.restsOn.empty() && tuning.restsOn.front().code == serviceHasRoom;
    if (isCondition) premise.front() = static_cast<char>(std::tolower(premise.front()));
    out << printable(adviceFor(tuning.changes).inEnglish()) << (isCondition ? "; " : ".\n") << premise;
    writeBeforeAndAfter(out << '\n', tuning);
    writeFlags(out, tuning.best);
    writeAccountOfSearch(out, tuning);
    std::vector<Phrase> doubts = tuning.doubts;
    std::erase_if(doubts, [&](const Phrase& doubt) {
        return !tuning.restsOn.empty() && doubt.inEnglish() == tuning.restsOn.front().text.inEnglish();
    });
    writePhrases(out, "Warning", doubts);
    if (const std::size_t rest = tuning.restsOn.size() + tuning.tried.notes.size(); rest > 1)
        out << fmt::format(
            "\nWith --json, rests_on and notes list what else this takes for granted ({} in all).\n",
            rest - 1);
}

void writeSmallest(std::ostream& out, const Tuning& tuning) {
    const bool ofSystem = tuning.best.pools.size() > 1;
    out << (ofSystem ? "The smallest system found that meets the goals: "
                     : "The smallest pool that meets the goals: ")
        << settingsOf(tuning.best) << "\n\n";
    for (const Goal& goal : tuning.aims.goals) {
        const Estimate figure = figureFor(tuning.best, goal).value_or(Estimate{});
        const auto text = [&goal](double value) { return figureText(goal.metric, value); };
        out << fmt::format("  met    {:<19} {}, 95 % interval {} to {}\n", formatGoal(goal),
                           text(figure.mean), text(figure.low), text(figure.high));
    }
    if (tuning.aims.headroom) out << "  met    " << formatHeadroomGoal(*tuning.aims.headroom) << '\n';
    writeFlags(out, tuning.best);
    if (tuning.headroom) out << "\nHeadroom: " << headroomInWords(*tuning.headroom).inEnglish() << ".\n";
    if (tuning.comfortable)
        out << fmt::format("For {:.0f} % more load: {}\n", comfortableHeadroom * 100,
                           settingsOf(*tuning.comfortable));
    std::vector<Row> rows = tuning.tradeOffs;
    rows.insert(rows.begin(), tuning.best);
    if (ofSystem && rows.size() == 1) rows.front().set = {{"", "all"}};  // Its sizes would fill the line.
    out << (rows.size() > 1 ? "\nMore workers need less queue:\n" : "\n");
    writeRows(out, rows, tuning.aims.goals);
    writeAccountOfSearch(out, tuning);
    writePhrases(out, "Warning", tuning.doubts);
    writePhrases(out, "Assumes", tuning.assumptions);
    writePhrases(out, "Note", tuning.tried.notes);
}

}  // namespace

Phrase headroomInWords(double headroom) {
    if (headroom == 0) return {POOLSCOPE_WORDING("Phrase", "under 1 % more load")};
    return {headroom == mostHeadroom ? POOLSCOPE_WORDING("Phrase", "at least %1 % more load")
                                     : POOLSCOPE_WORDING("Phrase", "%1 % more load"),
            {fmt::format("{:.0f}", headroom * 100)}};
}

std::vector<Phrase> accountOfSearch(const Tuning& tuning) {
    std::vector<Phrase> account{
        {POOLSCOPE_WORDING("Phrase", "Settings tried: %1, each with up to %2 runs."),
         {std::to_string(tuning.tried.rows.size()), std::to_string(tuning.tried.runs)}}};
    if (!tuning.isSmallest)
        account = {{POOLSCOPE_WORDING("Phrase", "Each simulated figure is the mean of %1 runs."),
                    {std::to_string(tuning.best.runs)}}};
    if (tuning.check) account.push_back(tuning.check->verdict);
    if (!tuning.met) return account;
    if (tuning.verification.onLongerRuns) {
        account.push_back(
            {POOLSCOPE_WORDING("Phrase", "The answer also held on other seeds, in runs ten times as long.")});
    } else if (tuning.verification.onOtherSeeds) {
        account.push_back({POOLSCOPE_WORDING(
            "Phrase", "The answer also held on other seeds. The load ends, so no run could be longer.")});
    }
    return account;
}

void writeTable(std::ostream& out, const Tuning& tuning) {
    if (tuning.check && tuning.isSmallest) {
        Check shown = *tuning.check;
        shown.gap.reset();  // The gap is written further down.
        shown.stall.reset();
        shown.notes.clear();
        writeTable(out, shown);
        out << '\n';
    }
    if (!tuning.bottleneck) {
        (tuning.isSmallest ? writeSmallest : writeChange)(out, tuning);
        return;
    }
    out << fmt::format("{} ({}). {}\n", tuning.searched ? "No sizes meet the goals" : "No size can be given",
                       tuning.bottleneck->code, printable(tuning.bottleneck->text.inEnglish()));
    if (!tuning.searched) return;
    writeBeforeAndAfter(out << '\n', tuning);
    writePhrases(out, "Warning", tuning.doubts);
}

}  // namespace poolscope
