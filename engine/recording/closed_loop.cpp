#include "poolscope/recording/closed_loop.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "poolscope/trace/trace_work.h"

namespace poolscope {
namespace {

/// The first and the last part of the load are left out, since clients are still starting or stopping then.
struct SteadyPart {
    Instant from{};
    Instant to{};
    double rate = 0;
    double mean = 0;  // So many requests were in the server, on average.
    double deviation = 0;
    int most = 0;  // No more than this many were, for all but a moment.
};

SteadyPart steadyPartOf(const std::vector<Exchange>& exchanges) {
    constexpr double briefly = 0.05;
    const std::size_t first = exchanges.size() / 4;
    const std::size_t last = exchanges.size() * 9 / 10;
    SteadyPart part{exchanges[first].arrived,
                    std::max(exchanges[last].arrived, exchanges[first].arrived + Span(1))};
    const double length = toSeconds(part.to - part.from);
    part.rate = static_cast<double>(last - first) / length;

    std::vector<std::pair<Instant, int>> steps;
    for (const Exchange& exchange : exchanges) {
        steps.emplace_back(std::clamp(exchange.arrived, part.from, part.to), 1);
        steps.emplace_back(std::clamp(exchange.answered, part.from, part.to), -1);
    }
    std::ranges::sort(steps);
    std::map<int, double> shareByCount;
    int count = 0;
    for (std::size_t step = 0; step + 1 < steps.size(); ++step)
        shareByCount[count += steps[step].second] +=
            toSeconds(steps[step + 1].first - steps[step].first) / length;
    double squares = 0;
    double below = 0;
    for (const auto& [inServer, share] : shareByCount) {
        part.mean += inServer * share;
        squares += static_cast<double>(inServer) * inServer * share;
        if (std::exchange(below, below + share) < 1 - briefly) part.most = inServer;
    }
    part.deviation = std::sqrt(std::max(squares - part.mean * part.mean, 0.0));
    return part;
}

/// Returns how far the middle half of these spans is spread, as a share of their median.
double spreadOf(std::vector<Span>& spans) {
    return toSeconds(percentileOf(spans, 75) - percentileOf(spans, 25)) /
           std::max(toSeconds(percentileOf(spans, 50)), 1e-9);
}

/// Returns the time from each arrival to the one that came `lag` places later.
std::vector<Span> gapsBetween(const std::vector<Exchange>& exchanges, std::size_t lag) {
    std::vector<Span> gaps;
    for (std::size_t index = lag; index < exchanges.size(); ++index)
        gaps.push_back(exchanges[index].arrived - exchanges[index - lag].arrived);
    return gaps;
}

bool arriveEvenly(const std::vector<Exchange>& exchanges) {
    constexpr double evenPace = 0.25;
    std::vector<Span> gaps = gapsBetween(exchanges, 1);
    return spreadOf(gaps) < evenPace;
}

/// A service that turns away whatever is beyond a limit keeps its count constant too, by answering those at
/// once.
bool shedsLoad(const std::vector<Exchange>& exchanges, const SteadyPart& part) {
    constexpr std::int64_t tolerableOneIn = 20;
    const Span instant = fromSeconds(part.mean / part.rate / 10);
    const auto quick = std::ranges::count_if(
        exchanges, [instant](const Exchange& each) { return each.answered - each.arrived < instant; });
    return quick * tolerableOneIn > std::ssize(exchanges);
}

/// Clients with no pause keep the number of requests in the server all but constant. Under an open loop it
/// varies by about its square root, or grows. An even pace with even work keeps it constant too, but then the
/// next request does not follow at once on an answer.
std::optional<ClosedLoop> withoutPauses(const std::vector<Exchange>& exchanges, const SteadyPart& part) {
    constexpr double leastInServer = 0.85;
    constexpr double mostDeviation = 0.4;
    if (part.most == 0 || part.mean < leastInServer * part.most ||
        part.deviation > mostDeviation * std::sqrt(part.mean))
        return std::nullopt;

    const double away = part.most - part.mean;
    const bool followsAtOnce = away < 0.1;
    if (!followsAtOnce && (arriveEvenly(exchanges) || shedsLoad(exchanges, part))) return std::nullopt;
    return ClosedLoop{part.most, fromSeconds(std::max(away, 0.0) / part.rate)};
}

/// Clients that pause show by their connections, on each of which a request follows an answer after that
/// pause.
std::optional<ClosedLoop> withPauses(const std::vector<Exchange>& exchanges, const SteadyPart& part) {
    constexpr double evenPause = 0.1;
    constexpr double leastReused = 0.8;
    std::map<std::uint32_t, Exchange> lastOn;
    std::vector<Span> pauses;
    std::vector<Span> periods;
    for (const Exchange& exchange : exchanges) {
        const auto [last, isNew] = lastOn.try_emplace(exchange.connection, exchange);
        if (isNew || exchange.connection == 0 || last->second.answered == endless) continue;
        // A client that sends before it has its answer is not waiting for that.
        if (exchange.arrived < last->second.answered - std::chrono::milliseconds(5)) {
            last->second = exchange;
            continue;
        }
        pauses.push_back(std::max(exchange.arrived - last->second.answered, Span{}));
        periods.push_back(exchange.arrived - std::exchange(last->second, exchange).arrived);
    }
    if (static_cast<double>(pauses.size()) < leastReused * static_cast<double>(exchanges.size()))
        return std::nullopt;
    const double spread = spreadOf(pauses);
    const Span pause = percentileOf(pauses, 50);
    // A client that keeps a timetable has an even period, and its pause is only what is left of that.
    const bool keepsTimetable =
        spreadOf(periods) * toSeconds(percentileOf(periods, 50)) <= 2 * spread * toSeconds(pause);
    if (spread > evenPause || keepsTimetable) return std::nullopt;
    return ClosedLoop{std::max(static_cast<int>(std::lround(part.mean + part.rate * toSeconds(pause))), 1),
                      pause};
}

}  // namespace

std::optional<ClosedLoop> closedLoopIn(const std::vector<Exchange>& exchanges) {
    constexpr std::size_t leastRequests = 40;
    constexpr std::size_t leastForEachClient = 4;
    if (exchanges.size() < leastRequests) return std::nullopt;
    const SteadyPart part = steadyPartOf(exchanges);
    std::optional<ClosedLoop> loop = withoutPauses(exchanges, part);
    if (!loop) loop = withPauses(exchanges, part);
    return loop && exchanges.size() >= leastForEachClient * loop->clients ? loop : std::nullopt;
}

std::optional<ClosedLoop> closedLoopAmongTasks(const std::vector<Exchange>& tasks) {
    constexpr double evenRound = 0.05;
    constexpr int responsesPerWait = 10;  // A shorter wait may only be a worker waking up.
    const std::optional<ClosedLoop> loop = closedLoopIn(tasks);
    if (!loop || arriveEvenly(tasks)) return std::nullopt;
    // A timer that submits in batches keeps its period, and could not keep a queue at a constant length.
    std::vector<Span> rounds = gapsBetween(tasks, loop->clients);
    const auto queued = std::ranges::count_if(tasks, [=](const Exchange& task) {
        return task.queued > (task.answered - task.arrived) / responsesPerWait;
    });
    return spreadOf(rounds) > evenRound || queued * 2 > std::ssize(tasks) ? loop : std::nullopt;
}

}  // namespace poolscope
