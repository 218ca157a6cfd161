#include "poolscope/text/date_text.h"
#include "poolscope/text/span_text.h"
#include "poolscope/trace/layouts/json_line.h"
#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/layouts/nginx_times.h"
#include "poolscope/trace/replies.h"

namespace poolscope {
namespace {

/// Returns the pointer of the first of these keys that the line has, or else nothing.
std::string pointerAmong(JsonLine& json, std::span<const std::string_view> names) {
    for (const std::string_view name : names) {
        if (std::string pointer = '/' + std::string(name); json.text(pointer)) return pointer;
    }
    return {};
}

/// The keys are the user's choice, so the first line says which they are.
struct NginxKeys {
    std::string time;
    std::string status;
    std::string upstream;
    std::string whole;
    std::string millis;
    std::string tomcats;  // Tomcat's JsonAccessLogValve came after version 9, so this is in microseconds.
};

NginxKeys keysOf(JsonLine& json) {
    const auto among = [&json](std::initializer_list<std::string_view> names) {
        return pointerAmong(json, names);
    };
    return {
        .time = among({"msec", "time_iso8601", "time_local", "@timestamp", "timestamp", "time", "ts"}),
        .status = among({"status", "response_status", "status_code", "http_status", "statusCode"}),
        .upstream = pointerAmong(json, upstreamTimeNames),
        .whole = pointerAmong(json, requestTimeNames),
        .millis = among({"response_time_ms", "request_time_ms", "duration_ms", "elapsed_ms", "latency_ms"}),
        .tomcats = among({"elapsedTime"})};
}

std::optional<LoggedTime> dateOrEpoch(std::string_view text) {
    if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
    if (text.find(':') != std::string::npos) return parseDate(text);
    const std::optional<Span> seconds =
        text.find('.') == 10 || text.size() == 10 ? parseSpan(text, std::chrono::seconds(1)) : std::nullopt;
    return seconds && *seconds < endless / 2 ? std::optional(LoggedTime{*seconds, text.size() > 10})
                                             : std::nullopt;
}

}  // namespace

std::optional<TraceKind> opensNginxJson(std::string_view line) {
    if (!line.starts_with('{')) return std::nullopt;
    JsonLine json;
    if (!json.parse(line)) return std::nullopt;
    const NginxKeys keys = keysOf(json);
    return !keys.time.empty() && !(keys.upstream + keys.whole + keys.millis + keys.tomcats).empty()
               ? std::optional(TraceKind::NginxLog)
               : std::nullopt;
}

TraceRows readNginxJson(TraceLines& lines, std::optional<Server> server) {
    JsonLine json;
    json.parse(lines.text());
    const NginxKeys keys = keysOf(json);
    const auto field = [&json](const std::string& pointer) {
        const auto text = pointer.empty() ? std::nullopt : json.text(pointer);
        return text ? std::optional<std::string>(*text) : std::nullopt;
    };
    TraceRows rows((keys.millis + keys.tomcats).empty() ? TraceKind::NginxLog : TraceKind::AccessLog);
    rows.timesAreEnds = true;
    bool allAreBare = true;
    rows.trace.hasReplies = !keys.status.empty();
    do {
        if (lines.text().find_first_not_of(" \t") == std::string::npos) continue;
        if (!json.parse(lines.text())) lines.refuse(Problem::NotJsonLine, lines.number());
        const std::string written = field(keys.time).value_or("");
        const std::optional<LoggedTime> time = dateOrEpoch(written);
        if (!time) lines.refuse(Problem::BadTime, lines.number(), written);
        rows.wholeSeconds &= !time->hasFraction;
        if (const std::optional<std::string> elapsed =
                field(keys.millis.empty() ? keys.tomcats : keys.millis)) {
            const std::optional<Span> took =
                parseSpan(*elapsed, server == Server::Tomcat9 || !keys.millis.empty()
                                        ? Span(std::chrono::milliseconds(1))
                                        : Span(std::chrono::microseconds(1)));
            if (!took || *took > limit::span) lines.refuse(Problem::BadDuration, lines.number(), *elapsed);
            rows.add(time->sinceEpoch, *took, {}, httpStatus(field(keys.status).value_or("")));
            continue;
        }
        const std::string whole = field(keys.whole).value_or("");
        allAreBare &= keys.upstream.empty() && whole.find_first_not_of("0123456789") == std::string::npos;
        addNginxRow(rows, lines, time->sinceEpoch, field(keys.status).value_or(""), field(keys.upstream),
                    field(keys.whole));
    } while (lines.next());
    // nginx always writes a fraction. Other programs use the same names for milliseconds.
    if (allAreBare && !keys.whole.empty() && keys.millis.empty() && server != Server::Nginx)
        throw ScenarioError(Problem::CellNeedsUnit, {lines.fileName(), "1", keys.whole.substr(1)});
    rows.trace.neverArrived += rows.dropDoubted();
    return rows;
}

}  // namespace poolscope
