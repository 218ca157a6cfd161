// This file reads access logs in the common or combined format. Their lines may end in a duration, have
// nginx's named fields, or have neither.

#include "poolscope/text/date_text.h"
#include "poolscope/text/number_text.h"
#include "poolscope/text/searching.h"
#include "poolscope/text/span_text.h"
#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/layouts/nginx_times.h"
#include "poolscope/trace/replies.h"
#include "poolscope/trace/trace_work.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view blanks = " \t";

struct LogLine {
    std::string_view time;
    std::string_view status;
    std::string_view rest;       // This is all that follows the request.
    std::string_view lastField;  // This is empty if the line ends at the size of the response.
};

std::optional<LogLine> split(std::string_view line) {
    const std::size_t close = line.find("] \"");
    const std::size_t open = line.rfind('[', close);
    if (close == std::string::npos || open == std::string::npos) return std::nullopt;
    std::size_t place = close + 3;
    while (place < line.size() && line[place] != '"') place += line[place] == '\\' ? 2 : 1;

    line = line.substr(0, line.find_last_not_of(blanks) + 1);
    if (line.ends_with(" .") || line.ends_with(" p")) line.remove_suffix(2);  // This is nginx's $pipe.
    if (place >= line.size()) return std::nullopt;
    const std::string_view rest = line.substr(++place);
    const std::string_view status =
        line.substr(std::min(line.find_first_not_of(blanks, place), line.size()), 3);
    for (int field = 0; field < 2; ++field)  // This skips the status and the size.
        place = line.find_first_of(blanks, line.find_first_not_of(blanks, place));
    return LogLine{
        line.substr(open + 1, close - open - 1), status, rest,
        place == std::string::npos ? std::string_view{} : line.substr(line.find_last_of(blanks) + 1)};
}

/// Returns the value of the first of these fields outside any quotes, as in rt=0.125 or urt="0.1, 0.2".
std::optional<std::string_view> namedField(std::string_view rest, std::span<const std::string_view> names) {
    bool isQuoted = false;
    for (std::size_t place = 0; place < rest.size(); ++place) {
        isQuoted ^= rest[place] == '"';
        if (isQuoted || (rest[place] != '=' && rest[place] != ':')) continue;
        const std::size_t start = rest.find_last_of(blanks, place) + 1;
        if (std::ranges::count(names, rest.substr(start, place - start)) == 0) continue;
        std::string_view value = rest.substr(place + 1);
        if (value.starts_with('"')) return value.substr(1, value.find('"', 1) - 1);
        std::size_t end = value.find(' ');
        while (end != std::string::npos && end > 0 && value[end - 1] == ',') end = value.find(' ', end + 1);
        return value.substr(0, end);
    }
    return std::nullopt;
}

/// Kubernetes's ingress-nginx ends a line with `SECONDS [UPSTREAM] [OTHER] ADDRESS BYTES SECONDS STATUS ID`.
/// This returns the upstream's time, and then the whole.
std::optional<std::pair<std::string_view, std::string_view>> ingressTimesIn(const LogLine& line) {
    const std::size_t open = line.rest.find(" [", line.rest.rfind('"') + 1);
    const std::size_t close = line.rest.rfind("] ");
    if (open == std::string::npos || close == std::string::npos || close < open) return std::nullopt;
    const std::string_view whole = line.rest.substr(0, open).substr(line.rest.substr(0, open).rfind(' ') + 1);
    // Where nginx tried several upstreams, a field is a list whose items end in commas.
    std::vector<std::string_view> fields;
    for (std::string_view rest = line.rest.substr(close + 2); !rest.empty();) {
        const std::string_view item = rest.substr(0, rest.find(' '));
        if (!item.ends_with(',')) fields.push_back(item);
        rest.remove_prefix(std::min(item.size() + 1, rest.size()));
    }
    if (fields.size() < 4 || !contains(whole, ".") || !parseNumber(whole)) return std::nullopt;
    return std::pair(fields[2], whole);
}

/// Only nginx writes these names with seconds.
bool hasNginxNames(const LogLine& line) {
    return ingressTimesIn(line) || namedField(line.rest, upstreamTimeNames) ||
           contains(namedField(line.rest, requestTimeNames).value_or(""), ".");
}

/// Returns the last field, or an empty view if the line does not end in a number.
std::string_view durationIn(const LogLine& line) {
    std::string_view field = line.lastField;
    if (field.size() > 2 && field.starts_with('"') && field.ends_with('"'))
        field = field.substr(1, field.size() - 2);
    field.remove_prefix(field.find('=') + 1);  // This drops a name, as in took=125.
    return field.find_first_not_of("0123456789.") == std::string::npos && std::ranges::count(field, '.') <= 1
               ? field
               : "";
}

/// Returns the last two fields, if both are seconds and the last is only a small part of the other.
std::string_view unlikeTimesIn(const LogLine& line) {
    std::string_view before = line.rest.substr(0, line.rest.size() - line.lastField.size());
    before = before.substr(0, before.find_last_not_of(blanks) + 1);
    const std::size_t start = before.find_last_of(blanks) + 1;
    if (!contains(before.substr(start), ".") || !contains(line.lastField, ".")) return {};
    const std::optional<double> earlier = parseNumber(before.substr(start));
    const std::optional<double> last = parseNumber(line.lastField);
    constexpr double unlikeFactor = 4;  // Closer times are taken to measure the same work.
    constexpr double aDay = 86'400;     // A larger number is a date.
    return earlier && last && *last * unlikeFactor < *earlier && *earlier < aDay ? line.rest.substr(start)
                                                                                 : std::string_view{};
}

bool isInSeconds(Server server) {
    return server == Server::TomcatSeconds || server == Server::ApacheSeconds;
}

Span durationOf(std::string_view field, Server server, const TraceLines& lines) {
    // Every server that writes a fraction means seconds by it.
    const bool fraction = field.find('.') != std::string::npos;
    if (server == (fraction ? Server::Apache : Server::Nginx))
        lines.refuse(Problem::OtherServer, lines.number(), field);
    const Span whole = server == Server::Tomcat9 ? Span(1ms) : Span(1us);
    const std::optional<Span> duration = parseSpan(field, fraction || isInSeconds(server) ? 1s : whole);
    if (!duration || *duration > limit::span) lines.refuse(Problem::BadDuration, lines.number(), field);
    return *duration + (isInSeconds(server) && !fraction ? 500ms : 0ms);  // %T cuts this off on average.
}

/// %T (seconds) and %D look alike at the end of a line, so this checks that the durations are plausible.
void requireRightUnit(Trace& trace, Server server, const std::string& file) {
    std::vector<Span> took(trace.requests.size());
    std::ranges::transform(trace.requests, took.begin(), &Request::work);
    const bool isInMicroseconds = server == Server::Tomcat10 || server == Server::Apache;
    constexpr Span leastRealMedian = 60us;  // A smaller median is likelier to be in a larger unit.
    if (isInMicroseconds && percentileOf(took, 50) < leastRealMedian)
        trace.lacksWork = ScenarioError(Problem::NotMicroseconds, {file});
    if (isInSeconds(server) && percentileOf(took, 50) == 500ms)
        trace.lacksWork = ScenarioError(Problem::UnderASecond, {file});
}

class LogReader {
public:
    LogReader(TraceLines& lines, std::optional<Server> server) : m_lines(lines), m_server(server) {
        const bool isNamed = hasNginxNames(split(lines.text()).value_or(LogLine{}));
        if (isNamed) m_rows.trace.kind = TraceKind::NginxLog;
        m_rows.timesAreEnds = isNamed || (server != Server::Apache && server != Server::ApacheSeconds);
    }

    TraceRows read() {
        do {
            if (m_lines.text().find_first_not_of(blanks) != std::string::npos) takeLine();
        } while (m_lines.next());
        Trace& trace = m_rows.trace;
        if (m_timed == 0) {
            trace.lacksWork =
                ScenarioError(Problem::NoDurationInLog, {m_lines.fileName(), std::to_string(m_firstUntimed)});
        } else if (m_unlike * 2 > m_timed) {
            trace.lacksWork = ScenarioError(Problem::TwoTimesInLog, {m_lines.fileName(), m_firstUnlike});
        } else if (m_server && trace.kind == TraceKind::AccessLog) {
            requireRightUnit(trace, *m_server, m_lines.fileName());
        }
        trace.neverArrived += m_rows.dropDoubted();
        trace.hasReplies = !trace.lacksWork;
        return std::move(m_rows);
    }

private:
    void takeLine() {
        const std::optional<LogLine> line = split(m_lines.text());
        if (!line) m_lines.refuse(Problem::NotLogLine, m_lines.number());
        const std::optional<LoggedTime> time = parseDate(line->time);
        if (!time) m_lines.refuse(Problem::BadTime, m_lines.number(), line->time);
        m_rows.wholeSeconds &= !time->hasFraction;
        if (m_rows.trace.kind == TraceKind::NginxLog) {
            ++m_timed;
            const auto ingress = ingressTimesIn(*line);
            addNginxRow(m_rows, m_lines, time->sinceEpoch, line->status,
                        ingress ? ingress->first : namedField(line->rest, upstreamTimeNames),
                        ingress ? ingress->second : namedField(line->rest, requestTimeNames));
        } else if (const std::string_view field = durationIn(*line); !field.empty()) {
            if (!m_server) throw ScenarioError(Problem::NeedsServer, {m_lines.fileName()});
            ++m_timed;
            const Span took = durationOf(field, *m_server, m_lines);
            if (const std::string_view both = unlikeTimesIn(*line); !both.empty() && m_unlike++ == 0)
                m_firstUnlike = both.substr(0, 40);
            m_rows.add(
                time->sinceEpoch, took, {},
                m_server == Server::Nginx ? nginxStatus(line->status, took) : httpStatus(line->status));
        } else {
            takeUntimed(*line, time->sinceEpoch);
        }
        if (m_timed > 0 && m_mustHaveNone) m_lines.refuse(Problem::NoDurationInLog, m_firstUntimed);
    }

    /// A dash in place of the upstream's time is a request that nginx answered itself.
    void takeUntimed(const LogLine& line, Instant at) {
        const bool mayLackUpstream =
            m_server == Server::Nginx && (line.lastField == "-" || line.lastField == "\"-\"");
        if (m_firstUntimed == 0 || (!mayLackUpstream && !m_mustHaveNone)) m_firstUntimed = m_lines.number();
        m_mustHaveNone |= !mayLackUpstream;
        m_rows.add(at, {}, {}, httpStatus(line.status));
        m_rows.doubtLast();
    }

    TraceLines& m_lines;
    std::optional<Server> m_server;
    TraceRows m_rows{TraceKind::AccessLog};
    std::int64_t m_timed = 0;
    std::int64_t m_unlike = 0;
    std::string m_firstUnlike;
    std::int64_t m_firstUntimed = 0;
    bool m_mustHaveNone = false;
};

}  // namespace

std::optional<TraceKind> opensAccessLog(std::string_view line) {
    const std::optional<LogLine> parts = split(line);
    if (!parts || (!parseDate(parts->time) && !contains(line, " HTTP/"))) return std::nullopt;
    return hasNginxNames(*parts) ? TraceKind::NginxLog : TraceKind::AccessLog;
}

TraceRows readAccessLog(TraceLines& lines, std::optional<Server> server) {
    return LogReader(lines, server).read();
}

}  // namespace poolscope
