#include "poolscope/study/goal.h"

#include <algorithm>
#include <cmath>

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "poolscope/text/number_text.h"
#include "poolscope/text/phrase.h"
#include "poolscope/text/span_text.h"

namespace poolscope {
namespace {

constexpr auto subjects = std::to_array<std::pair<std::string_view, Metric>>({
    {"lost", Metric::Lost},
    {"loss", Metric::Lost},
    {"p50", Metric::P50},
    {"p95", Metric::P95},
    {"p99", Metric::P99},
    {"throughput", Metric::Goodput},
    {"goodput", Metric::Goodput},
});

std::optional<double> limitIn(std::string_view text, Metric metric) {
    if (isResponse(metric)) {
        const std::optional<Span> span = parseSpan(text);
        return span && *span != endless ? std::optional(toMilliseconds(*span)) : std::nullopt;
    }
    const std::string_view unit = metric == Metric::Lost ? "%" : "/s";
    const bool hasUnit = text.ends_with(unit);
    const double number = parseNumber(text.substr(0, text.size() - (hasUnit ? unit.size() : 0))).value_or(-1);
    if (number < 0) return std::nullopt;
    if (metric != Metric::Lost) return number;
    if (hasUnit) return number <= 100 ? std::optional(number / 100) : std::nullopt;
    return number == 0 ? std::optional(number) : std::nullopt;  // A bare 0.1 could be a tenth, or 0.1 %.
}

struct GoalParts {
    std::string name;
    std::string relation;
    std::string amount;
};

GoalParts partsOfGoal(std::string_view text) {
    std::string plain(text);
    for (const auto& [typed, meant] : {std::pair{"≤", "<="}, {"≥", ">="}, {"％", "%"}, {" ", ""}})
        boost::replace_all(plain, typed, meant);
    const std::size_t sign = std::min(plain.find_first_of("<>="), plain.size());
    const std::size_t value = std::min(plain.find_first_not_of("<>=", sign), plain.size());
    return {foldedName(plain.substr(0, sign)), plain.substr(sign, value - sign), plain.substr(value)};
}

/// Returns the ratio between the worse end of the interval and the limit, such that above 1 is a miss.
double ratioOf(const Row& row, const Goal& goal) {
    constexpr double tiny = 1e-6;  // This keeps the ratio to a limit of zero finite.
    const std::optional<Estimate>& figure = figureFor(row, goal);
    if (!figure) return 1 / tiny;
    return goal.metric == Metric::Goodput ? (goal.limit + tiny) / (figure->low + tiny)
                                          : (figure->high + tiny) / (goal.limit + tiny);
}

}  // namespace

Goal parseGoal(std::string_view text) {
    const std::size_t dot =
        text.substr(0, std::min({text.find_first_of("<>="), text.find("≤"), text.find("≥")})).rfind('.');
    const std::string source =
        dot == std::string_view::npos ? "" : boost::trim_copy(std::string(text.substr(0, dot)));
    const auto [name, relation, amount] = partsOfGoal(text.substr(dot + 1));
    const auto* subject = std::ranges::find(subjects, name, &std::pair<std::string_view, Metric>::first);
    if (subject != subjects.end()) {
        const std::string wanted = subject->second == Metric::Goodput ? ">" : "<";
        const std::optional<double> limit = limitIn(amount, subject->second);
        const bool related =
            relation == wanted || relation == wanted + "=" || (relation == "=" && limit == 0);
        if (limit && related) return {subject->second, *limit, source};
    }
    throw InputError({POOLSCOPE_WORDING("Phrase",
                                        "\"%1\" is no goal. Write it with its unit, as in lost<=0.1%, "
                                        "p99<=250ms (or p50, p95), throughput>=500 or headroom>=30%"),
                      {std::string(text)}});
}

Aims parseAims(const std::vector<std::string>& texts) {
    Aims aims;
    for (const std::string& text : texts) {
        const auto [name, relation, amount] = partsOfGoal(text);
        if (name != "headroom") {
            aims.goals.push_back(parseGoal(text));
            continue;
        }
        const double percent =
            amount.ends_with('%') ? parseNumber(amount.substr(0, amount.size() - 1)).value_or(-1) : -1;
        if (!relation.starts_with('>') || percent < 0 || percent > mostHeadroom * 100) {
            throw InputError(
                {POOLSCOPE_WORDING("Phrase",
                                   "\"%1\" is no goal. Headroom is from 0% to 300%, as in headroom>=30%"),
                 {text}});
        }
        aims.headroom = std::max(aims.headroom.value_or(0), percent / 100);
    }
    if (aims.headroom && aims.goals.empty())
        throw InputError({POOLSCOPE_WORDING("Phrase",
                                            "headroom says that the other goals still hold under more load, "
                                            "so it needs one, such as lost<=0.1%")});
    return aims;
}

std::string formatHeadroomGoal(double headroom) {
    return fmt::format("headroom>={:.10g}%", headroom * 100);
}

std::string formatGoal(const Goal& goal) {
    if (!goal.source.empty()) return goal.source + '.' + formatGoal({goal.metric, goal.limit});
    if (goal.metric == Metric::Lost) return fmt::format("lost<={:.10g}%", goal.limit * 100);
    if (goal.metric == Metric::Goodput) return fmt::format("throughput>={:.10g}", goal.limit);
    return fmt::format("{}<={}", shortNameOf(goal.metric), formatSpan(fromSeconds(goal.limit / 1000)));
}

std::string figureText(Metric metric, double value) {
    const auto rounded = [](double number) {
        const int decimals =
            number > 0 ? std::clamp(2 - static_cast<int>(std::floor(std::log10(number))), 0, 4) : 0;
        return fmt::format("{:.{}f}", number, decimals);
    };
    if (isShare(metric)) return rounded(value * 100) + " %";
    if (isResponse(metric)) return value >= 1000 ? rounded(value / 1000) + " s" : rounded(value) + " ms";
    return rounded(value) + " /s";
}

const std::optional<Estimate>& figureFor(const Row& row, const Goal& goal) {
    return row.of(goal.source).figures[goal.metric];
}

bool reaches(const Row& row, const Goal& goal) {
    return ratioOf(row, goal) <= 1 + 1e-12;
}

bool keepsUp(const Row& row) {
    return !row.fallsBehind && !row.overCapacity;
}

bool keepsUp(const Row& row, const Goals& goals) {
    return goals.empty() ? keepsUp(row) : std::ranges::all_of(goals, [&row](const Goal& goal) {
        return keepsUp(row.of(goal.source));
    });
}

bool hangsOnRace(const Row& row) {
    return row.warnsOf("wake-up-race");
}

bool meetsAtThisLoad(const Row& row, const Goals& goals) {
    return keepsUp(row, goals) && !hangsOnRace(row) && !row.stalls &&
           std::ranges::all_of(goals, [&row](const Goal& goal) { return reaches(row, goal); });
}

bool meets(const Row& row, const Goals& goals) {
    return meetsAtThisLoad(row, goals) &&
           std::ranges::all_of(row.underMoreLoad,
                               [&goals](const Row& heavier) { return meets(heavier, goals); });
}

bool meetsAims(const Row& row, const Aims& aims) {
    return meets(row, aims.goals) && (!aims.forbidsSilentLoss || !row.warnsOf("silent-loss"));
}

double shortfall(const Row& row, const Goals& goals) {
    double sum = 0;
    for (const Goal& goal : goals) sum += std::log(std::max(ratioOf(row, goal), 1.0));
    for (const Row& heavier : row.underMoreLoad) sum += shortfall(heavier, goals);
    return sum;
}

}  // namespace poolscope
