#include "poolscope/trace/queueing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <queue>

#include <boost/math/distributions/binomial.hpp>

namespace poolscope {

namespace {

/// Crowded requests count as slower only by this many standard deviations of rank, and by this factor.
constexpr double leastDeviations = 3.3;
constexpr double leastSlowing = 1.25;
constexpr double mostChance = 5e-4;

Service sweep(std::span<const Request> requests, int atOnce, Span lead, bool timeoutsHoldServers) {
    Service service;
    std::priority_queue<Instant, std::vector<Instant>, std::greater<>> ends;
    for (std::size_t index = 0; index < requests.size(); ++index) {
        const Request& request = requests[index];
        const Reply reply = request.reply();
        if (reply == Reply::Refused || (reply == Reply::TimedOut && !timeoutsHoldServers)) continue;

        const Instant asks = request.at + lead;
        while (!ends.empty() && ends.top() <= asks) ends.pop();
        const bool waits = std::ssize(ends) >= atOnce;
        const Instant starts = waits ? ends.top() : asks;
        if (waits) ends.pop();

        const Span work = request.at + request.took - starts;
        if (reply == Reply::Served) {
            service.served.push_back({index, std::max(work, Span{}), static_cast<int>(ends.size()), waits});
            service.belowZero += work < Span{} ? 1 : 0;
        } else {
            service.cutOff.push_back({index, std::max(work, Span{})});
        }
        ends.push(starts + std::max(work, Span{}));
    }
    return service;
}

/// Divides each request's work by its label's mean, so that a rush of slow ones is not taken for crowding.
std::vector<double> relativeWork(const Service& service, std::span<const Request> requests) {
    std::vector<std::pair<double, double>> sumAndCount(std::ranges::max(requests, {}, &Request::label).label +
                                                       1);
    for (const Served& each : service.served) {
        sumAndCount[requests[each.request].label].first += toSeconds(each.work);
        ++sumAndCount[requests[each.request].label].second;
    }
    // A label as rare as a URL with an id in it is no guide to its own work.
    constexpr double leastForMean = 20;
    std::pair<double, double> rare;
    for (const auto& [sum, count] : sumAndCount) {
        if (count < leastForMean) rare = {rare.first + sum, rare.second + count};
    }
    std::vector<double> relative;
    relative.reserve(service.served.size());
    for (const Served& each : service.served) {
        const auto& own = sumAndCount[requests[each.request].label];
        const auto& [sum, count] = own.second < leastForMean ? rare : own;
        relative.push_back(sum > 0 ? toSeconds(each.work) * count / sum : 1);
    }
    return relative;
}

/// Returns how likely it is that nine in ten of `low` lie as far down in `high` as they do, if both come from
/// one distribution. Both are sorted.
double chanceOfSoShortATail(const std::vector<double>& low, const std::vector<double>& high) {
    const std::size_t spared = low.size() / 10;
    const auto above = high.end() - std::ranges::upper_bound(high, low[low.size() - 1 - spared]);
    const double share = static_cast<double>(above) / static_cast<double>(high.size() + 1);
    using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return cdf(boost::math::binomial_distribution<double, InDoubles>(static_cast<double>(low.size()), share),
               static_cast<double>(spared));
}

/// Returns Mann and Whitney's statistic: how many deviations `low` lies below `high`, which is sorted.
double deviationsBelow(const std::vector<double>& low, const std::vector<double>& high) {
    double above = 0;
    for (const double value : low) {
        const auto ties = std::ranges::equal_range(high, value);
        above += static_cast<double>(high.end() - ties.end()) + static_cast<double>(ties.size()) / 2;
    }
    const auto pairs = static_cast<double>(low.size() * high.size());
    return (above - pairs / 2) / std::sqrt(pairs * static_cast<double>(low.size() + high.size() + 1) / 12);
}

}  // namespace

Service serviceOf(std::span<const Request> requests, int atOnce, Span lead) {
    Service service = sweep(requests, atOnce, lead, false);
    if (atOnce == unbounded || std::ranges::count(requests, Reply::TimedOut, &Request::reply) == 0)
        return service;

    // A request that timed out kept its server until then, unless that leaves none for those that were
    // served.
    Service holding = sweep(requests, atOnce, lead, true);
    constexpr int servedPerMisfit = 50;  // One more request in this many may end before it could begin.
    const bool fits = (holding.belowZero - service.belowZero) * servedPerMisfit <= std::ssize(service.served);
    return fits ? std::move(holding) : std::move(service);
}

Crowding crowdingIn(const Service& service, std::span<const Request> requests, Instant crowdsFrom,
                    Span longestTrivial) {
    if (service.served.empty()) return {};
    std::vector<int> beside(service.served.size());
    std::ranges::transform(service.served, beside.begin(), &Served::beside);
    const auto crowded = beside.begin() + std::ssize(beside) * 9 / 10;
    std::ranges::nth_element(beside, crowded);

    Crowding crowding{.few = *crowded / 2, .many = std::max(*crowded * 3 / 4, *crowded / 2 + 1)};
    const std::vector<double> relative = relativeWork(service, requests);
    // Queueing slows a task by at most the size of the crowd. One that is far quicker still did other work.
    constexpr int margin = 4;
    double total = 0;
    for (const Served& each : service.served) total += toSeconds(each.work);
    const Span trivial = std::min(
        longestTrivial, fromSeconds(total / static_cast<double>(beside.size()) / (margin * (*crowded + 1))));
    std::array<std::vector<double>, 2> groups;
    std::array<std::vector<double>, 2> seconds;
    for (std::size_t index = 0; index < relative.size(); ++index) {
        const Served& each = service.served[index];
        const bool isInCrowd = each.beside >= crowding.many && requests[each.request].at >= crowdsFrom;
        if ((each.beside > crowding.few && !isInCrowd) || each.work < trivial) continue;
        const std::size_t group = each.beside <= crowding.few ? 0 : 1;
        groups.at(group).push_back(relative[index]);
        seconds.at(group).push_back(toSeconds(each.work));
    }
    auto& [few, many] = groups;
    crowding.amongFew = std::ssize(few);
    if (few.empty() || many.empty()) return crowding;

    const auto mean = [](const std::vector<double>& values) {
        return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    };
    crowding.workAmongFew = fromSeconds(mean(seconds[0]));
    crowding.workAmongMany = fromSeconds(mean(seconds[1]));
    std::ranges::sort(few);
    std::ranges::sort(many);
    // Behind a fair limit all are slower. Where a newcomer can jump the line, as in HikariCP, only some are.
    const bool allSlower = many[many.size() / 2] > leastSlowing * few[few.size() / 2] &&
                           deviationsBelow(few, many) > leastDeviations;
    crowding.slows =
        allSlower || (mean(many) > leastSlowing * mean(few) && chanceOfSoShortATail(few, many) < mostChance);
    return crowding;
}

/// This compares the quickest requests of the two groups, which vary far less than the means do.
Span estimateLead(std::span<const Request> requests, int atOnce) {
    constexpr int rounds = 4;  // It iterates, since which requests waited depends on the lead.
    Span lead{};
    for (int round = 0; round < rounds; ++round) {
        std::vector<Span> direct;
        std::vector<Span> waited;
        for (const Served& each : serviceOf(requests, atOnce, lead).served)
            each.waited ? waited.push_back(each.work) : direct.push_back(requests[each.request].took);
        if (direct.empty() || waited.empty()) break;
        std::ranges::sort(direct);
        std::ranges::sort(waited);
        const std::size_t rank = direct.size() / 5;
        const Span alike = waited[waited.size() * (rank + 1) / (direct.size() + 1)];
        lead = std::clamp(direct[rank] - alike, Span{}, direct[direct.size() / 100]);
    }
    return std::chrono::round<std::chrono::milliseconds>(lead);
}

}  // namespace poolscope
