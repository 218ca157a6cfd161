#include "poolscope/trace/layouts/nginx_times.h"

#include "poolscope/text/span_text.h"
#include "poolscope/trace/replies.h"

namespace poolscope {

void addNginxRow(TraceRows& rows, const TraceLines& lines, Instant end, std::string_view status,
                 std::optional<std::string_view> upstream, std::optional<std::string_view> whole) {
    std::string_view field = upstream.value_or("");
    field = field.substr(0, field.find_last_of("0123456789") + 1);
    field.remove_prefix(field.find_last_of(" ,:") + 1);
    const bool hasNoUpstream = upstream && field.empty();
    if (field.empty()) field = whole.value_or(hasNoUpstream ? "0" : "");
    const std::optional<Span> took = parseSpan(field, std::chrono::seconds(1));
    if (!took || *took > limit::span) lines.refuse(Problem::BadDuration, lines.number(), field);
    rows.add(end, *took, {}, nginxStatus(status, *took));
    if (hasNoUpstream) rows.doubtLast();
}

}  // namespace poolscope
