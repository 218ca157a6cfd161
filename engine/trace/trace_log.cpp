// Access logs in the common or combined format, with a duration at the end of each line.

#include "poolscope/text/date_text.h"
#include "poolscope/text/span_text.h"
#include "poolscope/trace/replies.h"
#include "poolscope/trace/trace_formats.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view blanks = " \t";

struct LogLine {
    std::string_view time;
    std::string_view status;
    std::string_view lastField;  // empty if the line ends at the size of the response
};

std::optional<LogLine> split(std::string_view line) {
    const std::size_t close = line.find("] \"");
    const std::size_t open = line.rfind('[', close);
    if (close == std::string::npos || open == std::string::npos) return std::nullopt;
    std::size_t place = close + 3;
    while (place < line.size() && line[place] != '"') place += line[place] == '\\' ? 2 : 1;
    if (place >= line.size()) return std::nullopt;

    line = line.substr(0, line.find_last_not_of(blanks) + 1);
    ++place;
    const std::string_view status =
        line.substr(std::min(line.find_first_not_of(blanks, place), line.size()), 3);
    for (int field = 0; field < 2; ++field)  // the status and the size
        place = line.find_first_of(blanks, line.find_first_not_of(blanks, place));
    return LogLine{
        line.substr(open + 1, close - open - 1), status,
        place == std::string::npos ? std::string_view{} : line.substr(line.find_last_of(blanks) + 1)};
}

Span durationOf(std::string_view field, Server server, const TraceLines& lines) {
    if (field.size() > 2 && field.starts_with('"') && field.ends_with('"'))
        field = field.substr(1, field.size() - 2);
    field.remove_prefix(field.find('=') + 1);  // as in rt=0.125
    if (field.empty() || field.find_first_not_of("0123456789.") != std::string::npos)
        lines.refuse(Problem::NoDurationInLog, lines.number());
    // Every server that writes a fraction means seconds by it.
    const bool fraction = field.find('.') != std::string::npos;
    if (server == (fraction ? Server::Apache : Server::Nginx))
        lines.refuse(Problem::OtherServer, lines.number(), field);
    const Span whole = server == Server::Tomcat9 ? Span(1ms) : Span(1us);
    const std::optional<Span> duration = parseSpan(field, fraction ? 1s : whole);
    if (!duration || *duration > limit::span) lines.refuse(Problem::BadDuration, lines.number(), field);
    return *duration;
}

}  // namespace

bool isAccessLogLine(std::string_view line) {
    const std::optional<LogLine> parts = split(line);
    return parts && (parseDate(parts->time) || line.find(" HTTP/") != std::string::npos);
}

TraceRows readAccessLog(TraceLines& lines, Server server) {
    TraceRows rows{.trace = {.kind = TraceKind::AccessLog, .hasReplies = true},
                   .timesAreEnds = server != Server::Apache};
    do {
        if (lines.text().find_first_not_of(blanks) == std::string::npos) continue;
        const std::optional<LogLine> parts = split(lines.text());
        if (!parts) lines.refuse(Problem::NotLogLine, lines.number());
        const std::optional<LoggedTime> time = parseDate(parts->time);
        if (!time) lines.refuse(Problem::BadTime, lines.number(), parts->time);
        rows.wholeSeconds &= !time->hasFraction;
        const Span took = durationOf(parts->lastField, server, lines);
        const auto status =
            server == Server::Nginx ? nginxStatus(parts->status, took) : httpStatus(parts->status);
        rows.trace.requests.push_back({.at = time->sinceEpoch, .work = took, .status = status.value_or(0)});
    } while (lines.next());
    return rows;
}

}  // namespace poolscope
