#include "poolscope/trace/trace_work.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "poolscope/trace/queueing.h"
#include "poolscope/trace/stretches.h"

namespace poolscope {

namespace {

Span meanOf(std::span<const Span> spans) {
    double total = 0;
    for (const Span span : spans) total += toSeconds(span);
    return spans.empty() ? Span{} : fromSeconds(total / static_cast<double>(spans.size()));
}

/// An uncaught rejection becomes a 500, so this returns an error status that is common and quick, or else 0.
int instantErrorIn(std::span<const Request> requests, Span usual) {
    std::map<int, std::vector<Span>> errors;
    for (const Request& request : requests) {
        if (request.reply() == Reply::Served && request.status >= 500)
            errors[request.status].push_back(request.took);
    }
    constexpr std::size_t requestsPerError = 100;  // A status on fewer than one in this many is ignored.
    constexpr int instantFactor = 5;  // A reply this many times quicker than usual did next to no work.
    for (auto& [status, took] : errors) {
        if (took.size() * requestsPerError >= requests.size() &&
            percentileOf(took, 50) * instantFactor < usual)
            return status;
    }
    return 0;
}

Replies repliesTo(std::span<const Request> requests) {
    std::vector<Span> served;
    std::vector<Span> succeeded;
    std::vector<Span> timedOut;
    for (const Request& request : requests) {
        if (request.reply() == Reply::TimedOut) timedOut.push_back(request.took);
        if (request.reply() == Reply::Served) served.push_back(request.took);
        if (request.status < 400) succeeded.push_back(request.took);
    }
    return {.served = std::ssize(served),
            .refused = std::ssize(requests) - std::ssize(served) - std::ssize(timedOut),
            .timedOut = std::ssize(timedOut),
            .meanTook = meanOf(served),
            .p50 = percentileOf(served, 50),
            .p95 = percentileOf(served, 95),
            .p99 = percentileOf(served, 99),
            .patience = percentileOf(timedOut, 50),
            .instantError = instantErrorIn(requests, percentileOf(succeeded, 50))};
}

/// Where slow requests were interrupted, the served ones are the quick ones. So each that was cut off takes
/// the work of one that outlasted it, from the longest down: Kaplan and Meier's estimate, as a sample.
void completeCutOff(Trace& trace, Service service) {
    std::map<std::uint16_t, std::vector<Span>> longer;
    std::ranges::sort(service.served, {}, &Served::work);
    std::ranges::stable_sort(service.cutOff, std::greater(), &Served::work);
    double spread = 0;
    for (const Served& cut : service.cutOff) {
        for (; !service.served.empty() && service.served.back().work > cut.work; service.served.pop_back())
            longer[trace.requests[service.served.back().request].label].push_back(service.served.back().work);

        Request& request = trace.requests[cut.request];
        std::vector<Span>& like = longer[request.label];
        spread = std::fmod(spread + std::numbers::phi, 1.0);  // Golden-ratio steps cover the range evenly.
        request.work = like.empty()
                           ? cut.work * 3 / 2
                           : like[static_cast<std::size_t>(spread * static_cast<double>(like.size()))];
        request.hasOwnWork = true;
        like.push_back(request.work);
    }
}

/// A label that was never served borrows from the one that was served most.
void prepareDraws(Trace& trace) {
    std::vector<std::vector<Span>>& served = trace.servedWork;
    served.assign(std::ranges::max(trace.requests, {}, &Request::label).label + 1, {});
    for (const Request& request : trace.requests) {
        if (request.hasOwnWork) served[request.label].push_back(request.work);
    }
    trace.commonest = static_cast<std::uint16_t>(
        std::ranges::max_element(served, {}, &std::vector<Span>::size) - served.begin());
    std::vector<std::uint32_t> soFar(served.size());
    for (Request& request : trace.requests) {
        request.servedBefore =
            soFar[served[request.label].empty() ? trace.commonest : request.label] & 0x7fff'ffffU;
        if (request.hasOwnWork) {
            ++soFar[request.label];
        } else {
            request.work = meanOf(trace.workLike(request));
        }
    }
}

void summariseWork(Trace& trace) {
    std::vector<Span> works;
    works.reserve(trace.replies.served);
    for (const Request& request : trace.requests) {
        if (request.hasOwnWork) works.push_back(request.work);
    }
    trace.meanWork = meanOf(works);
    trace.p50 = percentileOf(works, 50);
    trace.p95 = percentileOf(works, 95);
    trace.p99 = percentileOf(works, 99);
    trace.longest = percentileOf(works, 100);
    trace.stretches = stretchesOf(trace.requests);
}

}  // namespace

Span percentileOf(std::vector<Span>& spans, std::int64_t percent) {
    if (spans.empty()) return {};
    const auto rank = spans.begin() + (std::ssize(spans) * percent + 99) / 100 - 1;
    std::ranges::nth_element(spans, rank);
    return *rank;
}

std::vector<std::string> labelsIn(const Trace& trace) {
    std::vector<bool> isUsed(trace.labels.size());
    for (const Request& request : trace.requests) {
        if (request.label < isUsed.size()) isUsed[request.label] = true;
    }
    std::vector<std::string> labels;
    for (std::size_t label = 0; label < isUsed.size(); ++label) {
        if (isUsed[label]) labels.push_back(trace.labels[label]);
    }
    return labels;
}

void keepLabel(Trace& trace, const std::string& label, const std::string& file) {
    const std::vector<std::string> labels = labelsIn(trace);
    if (std::ranges::count(labels, label) == 0) {
        std::vector<std::string_view> known(labels.begin(), labels.end());
        if (known.empty()) known.emplace_back();
        throw ScenarioError(Problem::UnknownLabel, {file, label, std::string(nearestName(label, known))});
    }
    std::erase_if(trace.requests,
                  [&](const Request& request) { return trace.labels[request.label] != label; });
    trace.requests.shrink_to_fit();
    trace.replies = repliesTo(trace.requests);
    summariseWork(trace);
}

void findWork(Trace& trace, const TraceReading& reading) {
    for (Request& request : trace.requests) {
        if (request.status == reading.refusedAs) request.status = Request::refused;
        request.hasOwnWork = request.reply() == Reply::Served;
    }
    trace.replies = repliesTo(trace.requests);

    const Service service = serviceOf(trace.requests, reading.servedBy.value_or(unbounded),
                                      reading.beforeConnection.value_or(Span{}));
    for (const Served& served : service.served) trace.requests[served.request].work = served.work;
    trace.belowZero = service.belowZero;
    trace.crowding = crowdingIn(service, trace.requests);
    if (reading.interrupted && !service.served.empty()) {
        completeCutOff(trace, service);
        trace.crowding.slows = false;  // The served requests' work cannot show a slowdown.
    }

    if (trace.replies.served < std::ssize(trace.requests)) prepareDraws(trace);
    summariseWork(trace);
}

}  // namespace poolscope
