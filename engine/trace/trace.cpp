#include "poolscope/trace/trace.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>

#include "poolscope/trace/trace_formats.h"
#include "poolscope/trace/trace_work.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;

constexpr int mostTitleLines = 100;

struct Opening {
    std::optional<TraceKind> kind;
    TableLayout table;
    bool jMeterXml = false;
};

/// Moves to the header or the first request, past any title.
Opening findOpening(TraceLines& lines) {
    for (int seen = 0; seen < mostTitleLines && lines.next(); seen += lines.text().empty() ? 0 : 1) {
        if (lines.text().starts_with("<") && lines.text().find("<testResults") != std::string::npos)
            return {.kind = TraceKind::JMeter, .jMeterXml = true};
        if (const auto table = tableBeginningAt(lines.text())) return {table->kind, *table};
        if (isAccessLogLine(lines.text())) return {TraceKind::AccessLog};
    }
    return {};
}

TraceRows readRows(TraceLines& lines, std::optional<Server> server) {
    const Opening opening = findOpening(lines);
    if (!opening.kind) throw ScenarioError(Problem::NotTrace, {lines.fileName()});
    if (opening.jMeterXml) throw ScenarioError(Problem::TraceIsXml, {lines.fileName()});
    if (opening.kind != TraceKind::AccessLog) return readTable(lines, opening.table);
    if (!server) throw ScenarioError(Problem::NeedsServer, {lines.fileName()});
    return readAccessLog(lines, *server);
}

void sortByTime(std::vector<Request>& requests) {
    if (!std::ranges::is_sorted(requests, {}, &Request::at))
        std::ranges::stable_sort(requests, {}, &Request::at);
}

/// Otherwise each second would begin with a burst that never happened.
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
    TraceRows rows = readRows(lines, server);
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
    requests.shrink_to_fit();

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
                          std::filesystem::file_size(keys.file, ignored),
                          std::filesystem::last_write_time(keys.file, ignored)};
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

double Trace::meanRate() const {
    return length() > Span{} ? static_cast<double>(requests.size()) / toSeconds(length()) : 0;
}

std::span<const Span> Trace::workLike(const Request& request) const {
    if (servedWork.empty()) return {};
    return nearestOf<Span>(servedWork[request.label], request.servedBefore);
}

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
        return trace;
    });
}

std::optional<TraceKind> traceKindOf(const std::string& path) {
    TraceLines lines(path, {});
    return findOpening(lines).kind;
}

Instant playedAt(const TraceKeys& trace, Instant start, Instant moment) {
    return after(start, trace.speed == 1
                            ? moment
                            : fromNanoseconds(static_cast<double>(moment.count()) / trace.speed));
}

}  // namespace poolscope
