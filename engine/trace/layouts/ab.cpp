#include "poolscope/trace/layouts/layouts.h"
#include "poolscope/trace/layouts/summary.h"

namespace poolscope {

std::optional<TraceKind> opensAb(std::string_view line) {
    return line.starts_with("Concurrency Level:") ? std::optional(TraceKind::Summary) : std::nullopt;
}

TraceRows readAb(TraceLines& lines, std::optional<Server> /*server*/) {
    const Printout text(lines);
    // ab's "Failed requests" counts any reply of another length, so only the counts below are failures.
    Totals totals{.count = text.onlyNumber(R"(^Complete requests:\s+(\d+))"),
                  .seconds = text.number(R"(^Time taken for tests:\s+([\d.]+))"),
                  .failed = text.number(R"(^Non-2xx responses:\s+(\d+))") + text.number(R"(Receive: (\d+))"),
                  .mean = text.number(R"(^Total:\s+\d+\s+(\d+))") / 1000,
                  .deviation = text.number(R"(^Total:\s+\d+\s+\d+\s+([\d.]+))") / 1000};
    // The "Total:" row has only whole milliseconds, which is too coarse for a short mean.
    constexpr double leastRoundedMean = 0.01;
    if (totals.mean < leastRoundedMean)
        totals.mean = text.number(R"(^Time per request:\s+([\d.]+) \[ms\] \(mean\))") / 1000;
    totals.percentiles = text.percentiles(R"(^\s*(\d\d)%\s+(\d+))", "ms");
    return madeUpFrom({totals}, "ab", true, lines.fileName());
}

}  // namespace poolscope
