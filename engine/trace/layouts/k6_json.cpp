#include "poolscope/text/date_text.h"
#include "poolscope/text/number_text.h"
#include "poolscope/text/searching.h"
#include "poolscope/trace/layouts/json_line.h"
#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/replies.h"

namespace poolscope {

std::optional<TraceKind> opensK6Json(std::string_view line) {
    if (!line.starts_with('{')) return std::nullopt;
    JsonLine json;
    const bool fits = json.parse(line) && json.text("/metric") &&
                      (json.text("/type") == "Point" || json.text("/type") == "Metric");
    return fits ? std::optional(TraceKind::K6) : std::nullopt;
}

TraceRows readK6Json(TraceLines& lines, std::optional<Server> /*server*/) {
    TraceRows rows(TraceKind::K6);
    rows.timesAreEnds = true;
    JsonLine json;
    do {
        const std::string_view line = lines.text();
        // Most lines are of other metrics, and need not be parsed.
        if (!containsAny(line, {"\"http_req_duration\"", "\"dropped_iterations\""})) continue;
        if (!json.parse(line)) {
            const std::int64_t number = lines.number();
            if (!lines.next()) break;  // A test that was killed leaves its last line cut off.
            lines.refuse(Problem::NotJsonLine, number);
        }
        if (json.text("/type") != "Point") continue;
        const double value = parseNumber(json.text("/data/value").value_or("")).value_or(-1);
        if (json.text("/metric") == "dropped_iterations")
            rows.trace.neverSent += static_cast<std::int64_t>(std::clamp(value, 0.0, 1e9));
        if (json.text("/metric") != "http_req_duration") continue;
        const std::string_view written = json.text("/data/time").value_or("");
        const std::optional<LoggedTime> time = parseDate(written);
        if (!time) lines.refuse(Problem::BadTime, lines.number(), written);
        if (value < 0 || value > toMilliseconds(limit::span))
            lines.refuse(Problem::BadDuration, lines.number(), json.text("/data/value").value_or(""));
        rows.wholeSeconds &= !time->hasFraction;
        const std::string status(json.text("/data/tags/status").value_or(""));
        rows.trace.hasReplies |= !status.empty();
        const std::optional<std::int16_t> reply =
            k6Status(status, json.text("/data/tags/error_code").value_or(""));
        rows.add(time->sinceEpoch, fromNanoseconds(value * 1e6), json.text("/data/tags/name").value_or(""),
                 reply);
    } while (lines.next());
    return rows;
}

}  // namespace poolscope
