#include <algorithm>
#include <ostream>

#include <fmt/ranges.h>

#include "poolscope/scenario/system.h"
#include "poolscope/study/output.h"
#include "poolscope/text/csv_row.h"

namespace poolscope {
namespace {

using Cells = std::vector<std::string>;

/// Returns the metrics that say something about these rows.
std::vector<Metric> columnsFor(const std::vector<Row>& rows, const Goals& goals) {
    const auto occurs = [&rows](Metric metric) {
        return std::ranges::any_of(rows, [metric](const Row& row) { return row.mean(metric) > 0; });
    };
    std::vector<Metric> columns;
    for (const Metric metric : valuesOf<Metric>()) {
        const bool usual = metric == Metric::Goodput
                               ? occurs(Metric::TimedOut)
                               : metric != Metric::P95 && (metric < Metric::CallerRan || occurs(metric));
        if (usual || std::ranges::count(goals, metric, &Goal::metric) > 0) columns.push_back(metric);
    }
    return columns;
}

std::string cellOf(const Row& row, Metric metric) {
    const std::optional<Estimate>& figure = row.figures[metric];
    if (!figure) return "-";
    std::string mean = figureText(metric, figure->mean);
    if (figure->high == figure->low) return mean;
    // The margin has the mean's unit and decimals.
    const std::size_t space = mean.find(' ');
    const std::size_t decimals = space - std::min(mean.find('.'), space - 1) - 1;
    const double scale = isShare(metric) ? 100 : mean.ends_with(" s") ? 0.001 : 1;
    const double margin = std::max(figure->high - figure->mean, figure->mean - figure->low) * scale;
    return fmt::format("{} ±{:.{}f}{}", mean.substr(0, space), margin, decimals, mean.substr(space));
}

enum class Detail : std::uint8_t { LoadTest, Requests, Pool };

void writeAccounts(std::ostream& out, const std::string& title, const Account& recorded,
                   const Account& replayed, Detail detail) {
    constexpr std::string_view columns = "  {:<14}{:>12}{:>12}\n";
    if (!title.empty()) out << title << '\n';
    out << fmt::format(columns, "", "measured", "simulated");
    const auto row = [&](std::string_view name, const auto& textOf) {
        out << fmt::format(columns, name, textOf(recorded), textOf(replayed));
    };
    row(detail == Detail::Pool ? "tasks" : "requests", std::mem_fn(&Account::submitted));
    row("rejected", std::mem_fn(&Account::rejected));
    for (const auto& [name, count] : {std::pair{"timed out", &Account::timedOut},
                                      {"discarded", &Account::discarded},
                                      {"failed", &Account::failed},
                                      {"caller ran", &Account::callerRan},
                                      {"unfinished", &Account::unfinished}}) {
        if (recorded.*count + replayed.*count > 0) row(name, std::mem_fn(count));
    }
    const auto figureRow = [&row](std::string_view name, Metric metric) {
        row(name, [metric](const Account& side) {
            const std::optional<double> figure = side.figure(metric);
            return figure ? figureText(metric, *figure) : "-";
        });
    };
    figureRow("lost", Metric::Lost);
    figureRow("throughput", Metric::Goodput);
    if (detail == Detail::Pool) {
        row("most workers", std::mem_fn(&Account::largest));
        row("wait p95", [](const Account& side) {
            return side.completed > 0 ? figureText(Metric::P95, toMilliseconds(side.waitP95)) : "-";
        });
    }
    for (const Metric metric : {Metric::P50, Metric::P95, Metric::P99})
        figureRow(shortNameOf(metric), metric);
}

}  // namespace

void writeRows(std::ostream& out, const std::vector<Row>& rows, const Goals& goals) {
    const std::vector<Metric> columns = columnsFor(rows, goals);
    std::vector<Cells> table(1);
    for (const Assignment& varied : rows.front().set) table[0].push_back(printable(varied.key));
    for (const Metric metric : columns) table[0].emplace_back(shortNameOf(metric));
    table[0].emplace_back();
    for (const Row& row : rows) {
        Cells& cells = table.emplace_back();
        for (const Assignment& varied : row.set) cells.push_back(printable(varied.value));
        for (const Metric metric : columns) cells.push_back(cellOf(row, metric));
        std::vector<std::string_view> remarks = row.warnings;
        if (!keepsUp(row)) remarks.emplace_back(row.fallsBehind ? "falls behind" : "over capacity");
        cells.push_back(fmt::format("{}", fmt::join(remarks, ", ")));
        for (const Row& source : row.sources) {
            Cells& own = table.emplace_back(row.set.size());
            if (!own.empty()) own.back() = printable(source.source);
            for (const Metric metric : columns) own.push_back(cellOf(source, metric));
            own.emplace_back();
        }
    }
    std::vector<std::size_t> widths(table[0].size());
    for (const Cells& cells : table) {
        for (std::size_t column = 0; column + 1 < cells.size(); ++column) {
            const auto letters =
                std::ranges::count_if(cells[column], [](char byte) { return (byte & 0xC0) != 0x80; });
            widths[column] = std::max<std::size_t>(widths[column], letters);
        }
    }
    for (const Cells& cells : table) {
        std::string line;
        for (std::size_t column = 0; column < cells.size(); ++column)
            line += fmt::format("{:>{}}  ", cells[column], widths[column]);
        out << line.substr(0, line.find_last_not_of(' ') + 1) << '\n';
    }
}

void writePhrases(std::ostream& out, std::string_view label, const std::vector<Phrase>& phrases) {
    if (!phrases.empty()) out << '\n';
    for (const Phrase& phrase : phrases) out << label << ": " << printable(phrase.inEnglish()) << '\n';
}

std::string settingsOf(const Row& row) {
    Cells parts;
    for (const auto& [key, value] : row.set) parts.push_back(fmt::format("{} = {}", key, value));
    return printable(fmt::format("{}", fmt::join(parts, ", ")));
}

void writeTable(std::ostream& out, const Comparison& comparison) {
    writeRows(out, comparison.rows);
    if (comparison.runs > 1)
        out << fmt::format("\nMeans of {} runs on the same loads, ± their 95 % confidence interval.\n",
                           comparison.runs);
    writePhrases(out, "Note", comparison.notes);
}

void writeTable(std::ostream& out, const Check& check) {
    const bool ofRecording = check.isOfRecording();
    if (!ofRecording) writeAccounts(out, "", check.recorded, check.replayed, Detail::LoadTest);
    for (NodeId id = 0; ofRecording && id < std::ssize(check.pools); ++id) {
        if (id > 0) out << '\n';
        if (const auto& real = check.recordedPools[id])
            writeAccounts(out, printable(check.setup.nodes.pool(id).name), real->account, check.pools[id],
                          Detail::Pool);
    }
    if (ofRecording && (check.pools.size() > 1 || !check.recordedPools.front()))
        writeAccounts(out << '\n', "From end to end", check.recorded, check.replayed, Detail::Requests);
    out << '\n' << printable(check.verdict.inEnglish()) << '\n';
    writePhrases(out, "Note", check.notes);
    writePhrases(out, "Perhaps", check.explanations);
    if (const std::optional<Warning>& warning = check.warning())
        out << fmt::format("\nWarning, {}: {}\n", warning->code, warning->message());
}

void writeCsv(std::ostream& out, const Comparison& comparison) {
    for (const Assignment& varied : comparison.rows.front().set) out << csvCell(varied.key) << ',';
    for (const Metric metric : valuesOf<Metric>())
        out << fmt::format("{0},{0}_low,{0}_high,", nameOf(metric));
    out << "warnings,falls_behind";
    for (const Row& source : comparison.rows.front().sources) {
        for (const Metric metric : valuesOf<Metric>())
            out << ',' << csvCell(fmt::format("{}.{}", source.source, nameOf(metric)));
    }
    out << '\n';
    for (const Row& row : comparison.rows) {
        for (const Assignment& varied : row.set) out << csvCell(varied.value) << ',';
        for (const std::optional<Estimate>& figure : row.figures.values) {
            out << (figure ? fmt::format("{},{},{},", figure->mean, figure->low, figure->high) : ",,,");
        }
        out << fmt::format("{},{}", fmt::join(row.warnings, " "), row.fallsBehind);
        for (const Row& source : row.sources) {
            for (const std::optional<Estimate>& figure : source.figures.values)
                out << (figure ? fmt::format(",{}", figure->mean) : ",");
        }
        out << '\n';
    }
}

}  // namespace poolscope
