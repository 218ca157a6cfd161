
#include "poolscope/text/number_text.h"
#include "poolscope/text/searching.h"
#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/replies.h"

namespace poolscope {
namespace {

void splitAtTabs(std::string_view line, std::vector<std::string_view>& fields) {
    fields.clear();
    for (std::size_t tab = 0; tab != std::string::npos; line.remove_prefix(tab + 1))
        fields.push_back(line.substr(0, tab = line.find('\t')));
}

std::optional<Instant> epochMilliseconds(std::string_view field) {
    const std::int64_t count = parseCount(field).value_or(0);
    const bool fits = field.size() == 13 && count > 0 && count < 4'000'000'000'000;
    return fits ? std::optional<Instant>(std::chrono::milliseconds(count)) : std::nullopt;
}

/// Gatling's binary log begins with a zero, and then has its version as a string with a length in front.
bool isBinaryLog(std::string_view line) {
    return line.size() > 8 && line.starts_with(std::string_view("\0\0\0\0", 4)) && line.substr(5, 2) == "3.";
}

/// Versions differ in what comes before the name, but all end in the times, the verdict and a message.
void addGatlingRow(TraceRows& rows, const std::vector<std::string_view>& fields, const TraceLines& lines) {
    std::size_t verdict = 2;
    while (verdict < fields.size() &&
           !((fields[verdict] == "OK" || fields[verdict] == "KO") && epochMilliseconds(fields[verdict - 1])))
        ++verdict;
    if (verdict >= fields.size()) lines.refuse(Problem::RowMisfits, lines.number());
    std::size_t first = verdict - 1;
    while (first > 1 && epochMilliseconds(fields[first - 1])) --first;
    const Instant start = epochMilliseconds(fields[first]).value_or(Instant{});
    const Span took =
        std::clamp(epochMilliseconds(fields[verdict - 1]).value_or(start) - start, Span{}, limit::span);
    rows.add(start, took, fields[first - 1],
             gatlingStatus(fields[verdict] == "OK", verdict + 1 < fields.size() ? fields[verdict + 1] : ""));
}

}  // namespace

std::optional<TraceKind> opensGatling(std::string_view line) {
    const bool isText =
        line.starts_with("RUN\t") || line.starts_with("REQUEST\t") || contains(line, "\tRUN\t");
    return isText || isBinaryLog(line) ? std::optional(TraceKind::Gatling) : std::nullopt;
}

TraceRows readGatling(TraceLines& lines, std::optional<Server> /*server*/) {
    if (isBinaryLog(lines.text())) throw ScenarioError(Problem::GatlingBinary, {lines.fileName()});
    TraceRows rows(TraceKind::Gatling);
    rows.trace.hasReplies = true;
    rows.wholeSeconds = false;
    std::vector<std::string_view> fields;
    do {
        splitAtTabs(lines.text(), fields);
        const auto is = [&fields](std::string_view record) {
            return fields.front() == record ||
                   (fields.size() > 8 && fields[2] == record && fields.front() != "REQUEST");
        };
        if (is("REQUEST")) addGatlingRow(rows, fields, lines);
        rows.trace.leftOut += is("GROUP") ? 1 : 0;
        rows.trace.neverArrived += fields.front() == "ERROR" ? 1 : 0;
    } while (lines.next());
    return rows;
}

}  // namespace poolscope
