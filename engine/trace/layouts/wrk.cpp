#include "poolscope/text/number_text.h"
#include "poolscope/text/searching.h"
#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/layouts/summary.h"

namespace poolscope {

std::optional<TraceKind> opensWrk(std::string_view line) {
    return contains(line, "Thread Stats ") && contains(line, "Stdev") ? std::optional(TraceKind::Summary)
                                                                      : std::nullopt;
}

TraceRows readWrk(TraceLines& lines, std::optional<Server> /*server*/) {
    const Printout text(lines);
    Totals totals{.count = text.onlyNumber(R"((\d+) requests in )"),
                  .seconds = text.seconds(R"(\d+ requests in ([\d.]+[a-z]+))"),
                  .failed = text.number(R"(Non-2xx or 3xx responses: *(\d+))"),
                  .mean = text.seconds(R"(^\s*Latency +([\d.]+[a-z]+))"),
                  .deviation = text.seconds(R"(^\s*Latency +\S+ +([\d.]+[a-z]+))")};
    for (const auto& errors :
         text.all(R"(Socket errors: connect (\d+), read (\d+), write (\d+), timeout (\d+))")) {
        for (const std::string& count : errors) totals.failed += parseNumber(count).value_or(0);
    }
    totals.percentiles = text.percentiles(R"(^\s*(\d\d)(?:\.0+)?% +([\d.]+[a-z]+))");
    return madeUpFrom({totals}, "wrk", true, lines.fileName());
}

}  // namespace poolscope
