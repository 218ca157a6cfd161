#include "poolscope/trace/trace_file.h"

#include <algorithm>
#include <filesystem>
#include <mutex>

#include "poolscope/text/paths.h"
#include "poolscope/trace/layouts/summary.h"
#include "poolscope/trace/trace_formats.h"
#include "poolscope/trace/trace_work.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;

struct Opening {
    const Layout* layout = nullptr;
    std::optional<TraceKind> kind;
};

/// Moves to the header or the first request, past any title.
Opening findOpening(TraceLines& lines) {
    const int reach = std::ranges::max(layouts(), {}, &Layout::reach).reach;
    for (int seen = 0; seen < reach && lines.next(); seen += lines.text().empty() ? 0 : 1) {
        const std::string line = withPlainBlanks(lines.text());
        for (const Layout& layout : layouts()) {
            if (const auto kind = seen < layout.reach ? layout.opens(line) : std::nullopt)
                return {&layout, kind};
        }
    }
    return {};
}

/// A load tool appends to its file, and the hours between two runs are no idle time of the service's.
void closeGapsBetweenRuns(Trace& trace) {
    std::vector<Request>& requests = trace.requests;
    std::vector<Span> gaps;
    for (std::size_t next = 1; next < requests.size(); ++next)
        gaps.push_back(requests[next].at - requests[next - 1].at);
    const Span usual = percentileOf(gaps, 90);
    // A pause ends a run only if it is long both in itself and beside the usual gap between requests.
    constexpr Span leastPause = 2min;
    constexpr int usualGapsInPause = 100;
    Span cut{};
    Instant lastEnd{};
    for (Request& request : requests) {
        request.at -= cut;
        if (const Span idle = request.at - lastEnd; idle >= leastPause && idle / usualGapsInPause > usual) {
            cut += idle;
            request.at = lastEnd;
            ++trace.runs;
        }
        lastEnd = std::max(lastEnd, request.at + request.work);
    }
    trace.betweenRuns = cut;
}

void sortByTime(std::vector<Request>& requests) {
    if (!std::ranges::is_sorted(requests, {}, &Request::at))
        std::ranges::stable_sort(requests, {}, &Request::at);
}

/// Spreads out times that are whole seconds, or each second would begin with a burst that never happened.
void spreadWithinSeconds(std::vector<Request>& requests) {
    sortByTime(requests);
    for (auto first = requests.begin(); first != requests.end();) {
        const auto end = std::ranges::upper_bound(first, requests.end(), first->at, {}, &Request::at);
        const std::int64_t count = end - first;
        for (std::int64_t place = 0; place < count; ++place, ++first) first->at += Span(1s) * place / count;
    }
}

Trace readFile(const std::string& path, std::optional<Server> server, const TraceProgress& progress) {
    TraceLines lines(path, progress);
    const Layout* layout = findOpening(lines).layout;
    if (layout == nullptr) throw ScenarioError(Problem::NotTrace, {lines.fileName()});
    TraceRows rows = layout->read(lines, server);
    Trace& trace = rows.trace;
    std::vector<Request>& requests = trace.requests;
    if (requests.empty())
        throw ScenarioError(trace.kind == TraceKind::K6 ? Problem::NoK6Requests : Problem::NoRequests,
                            {lines.fileName()});

    const auto [earliest, latest] = std::ranges::minmax(requests, {}, &Request::at);
    if (latest.at - limit::span > earliest.at) throw ScenarioError(Problem::TraceTooLong, {lines.fileName()});
    for (Request& request : requests) request.at -= earliest.at;
    trace.wasSpread = rows.wholeSeconds;
    if (rows.wholeSeconds) spreadWithinSeconds(requests);
    if (rows.timesAreEnds) {
        for (Request& request : requests) request.at -= request.work;
    }
    sortByTime(requests);
    const Instant first = requests.front().at;
    for (Request& request : requests) request.at -= first;
    if (trace.kind == TraceKind::JMeter || trace.kind == TraceKind::K6 || trace.kind == TraceKind::Gatling)
        closeGapsBetweenRuns(trace);
    requests.shrink_to_fit();
    trace.hash = hashOfFile(path);

    for (Request& request : requests) request.took = request.work;
    findWork(trace, {});
    return std::move(trace);
}

/// A sweep reads its scenario once for each cell, so a trace that is in use is shared.
std::shared_ptr<const Trace> sharedTrace(const TraceKeys& keys, const std::function<Trace()>& make) {
    using Version = std::tuple<TraceKeys, std::uintmax_t, std::filesystem::file_time_type>;
    static std::mutex mutex;
    static std::vector<std::pair<Version, std::weak_ptr<const Trace>>> inUse;

    std::error_code ignored;
    const Version version{TraceKeys{.file = keys.file, .server = keys.server, .reading = keys.reading},
                          std::filesystem::file_size(toPath(keys.file), ignored),
                          std::filesystem::last_write_time(toPath(keys.file), ignored)};
    {
        const std::scoped_lock lock(mutex);
        std::erase_if(inUse, [](const auto& entry) { return entry.second.expired(); });
        for (const auto& [known, trace] : inUse) {
            if (auto shared = known == version ? trace.lock() : nullptr) return shared;
        }
    }
    auto trace = std::make_shared<const Trace>(make());
    const std::scoped_lock lock(mutex);
    inUse.emplace_back(version, trace);
    return trace;
}

}  // namespace

std::shared_ptr<const Trace> readTrace(const std::string& path, std::optional<Server> server,
                                       const TraceProgress& progress) {
    return sharedTrace({path, server}, [&] { return readFile(path, server, progress); });
}

std::shared_ptr<const Trace> readTrace(const TraceKeys& keys, const TraceProgress& progress) {
    std::shared_ptr<const Trace> recorded = readTrace(keys.file, keys.server, progress);
    if (keys.reading == TraceReading{}) return recorded;
    return sharedTrace(keys, [&] {
        Trace trace = *recorded;
        trace.asRecorded = recorded;
        findWork(trace, keys.reading);
        if (keys.reading.label) keepLabel(trace, *keys.reading.label, fileNameOf(keys.file));
        return trace;
    });
}

std::optional<TraceKind> traceKindOf(const std::string& path) {
    TraceLines lines(path, {});
    return findOpening(lines).kind;
}

}  // namespace poolscope
