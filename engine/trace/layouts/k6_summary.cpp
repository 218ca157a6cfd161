#include <cmath>
#include <regex>

#include "poolscope/text/searching.h"
#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/layouts/summary.h"

namespace poolscope {

std::optional<TraceKind> opensK6Summary(std::string_view line) {
    const std::size_t name = line.find("http_req_duration");
    const bool fits = name < 40 && contains(line.substr(name), "...") && contains(line.substr(name), "=");
    return fits ? std::optional(TraceKind::Summary) : std::nullopt;
}

TraceRows readK6Summary(TraceLines& lines, std::optional<Server> /*server*/) {
    const Printout text(lines);
    Totals totals{.count = text.onlyNumber(R"(http_reqs\.+: *(\d+))")};
    totals.seconds = totals.count / std::max(text.number(R"(http_reqs\.+: *\d+ +([\d.]+)/s)"), 1e-9);
    const double percentFailed = text.number(R"(http_req_failed\.+: *([\d.]+)%)");
    // The expected_response line leaves the refusals out, so it is preferred.
    auto durations = text.all(R"(\{ *expected_response: ?true *\}\.*:(.*))");
    if (durations.empty()) {
        durations = text.all(R"(http_req_duration\.+:(.*))");
        totals.failed = totals.count * percentFailed / 100;
    }
    static const std::regex figure(R"((avg|min|med|max|p\((\d\d)\))=(\S+))");
    const std::string row = durations.empty() ? "" : durations.front().front();
    for (std::sregex_iterator each(row.begin(), row.end(), figure), end; each != end; ++each) {
        const std::smatch& parts = *each;
        const int percent = parts[2].matched    ? std::stoi(parts[2])
                            : parts[1] == "min" ? 0
                            : parts[1] == "max" ? 100
                                                : 50;
        (parts[1] == "avg" ? totals.mean : totals.percentiles[percent]) = secondsIn(parts.str(3));
    }
    if (totals.mean == 0) totals.mean = totals.percentiles[50];
    TraceRows rows = madeUpFrom({totals}, "k6", false, lines.fileName());
    if (totals.failed == 0 && percentFailed >= 1)
        rows.trace.caveats.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "%1 % of the requests failed. They count as arrivals, with the work of the others. A fixed "
                 "number of users sends faster while it is refused, and then this overstates the load."),
             {std::to_string(std::lround(std::min(percentFailed, 100.0)))}});
    rows.trace.neverSent = std::llround(std::min(text.number(R"(dropped_iterations\.+: *(\d+))"), 1e15));
    return rows;
}

}  // namespace poolscope
