#include "poolscope/text/number_text.h"
#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/layouts/summary.h"

namespace poolscope {

std::optional<TraceKind> opensWrk(std::string_view line) {
    return line.find("Thread Stats ") != std::string::npos && line.find("Stdev") != std::string::npos
               ? std::optional(TraceKind::Summary)
               : std::nullopt;
}

TraceRows readWrk(TraceLines& lines, std::optional<Server> /*server*/) {
    const Printout text(lines);
    text.requireOne(R"((\d+) requests in )");
    Totals totals{.count = text.number(R"((\d+) requests in )"),
                  .seconds = text.seconds(R"(\d+ requests in ([\d.]+[a-z]+))"),
                  .failed = text.number(R"(Non-2xx or 3xx responses: *(\d+))"),
                  .mean = text.seconds(R"(^\s*Latency +([\d.]+[a-z]+))"),
                  .deviation = text.seconds(R"(^\s*Latency +\S+ +([\d.]+[a-z]+))")};
    for (const auto& errors :
         text.all(R"(Socket errors: connect (\d+), read (\d+), write (\d+), timeout (\d+))")) {
        for (const std::string& count : errors) totals.failed += parseNumber(count).value_or(0);
    }
    for (const auto& row : text.all(R"(^\s*(\d\d)(?:\.0+)?% +([\d.]+[a-z]+))"))
        totals.percentiles[std::stoi(row[0])] = secondsIn(row[1]);
    return madeUpFrom({totals}, "wrk", true, lines.fileName());
}

}  // namespace poolscope
