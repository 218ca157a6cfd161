#include "poolscope/trace/stretches.h"

#include <algorithm>
#include <utility>

namespace poolscope {
namespace {

constexpr Span shortestBin = std::chrono::milliseconds(250);
constexpr std::int64_t mostBins = 8192;

/// A shift must be this many standard deviations. That is high, as the best of thousands of cuts is judged.
constexpr double leastShift = 4.5;

struct Sums {
    double count = 0;
    double work = 0;
    double squares = 0;

    Sums operator-(const Sums& other) const {
        return {count - other.count, work - other.work, squares - other.squares};
    }
};

struct Side {
    double bins;
    double total;
    double variance;  // This is the variance that the total would have if arrivals were random.
};

/// Returns the square of how many deviations apart the two sides' rates are. Of two estimates of the
/// deviation it takes the larger, so that neither one long request nor a short lull counts as a shift.
double contrast(const Side& left, const Side& right) {
    const double apart = left.total / left.bins - right.total / right.bins;
    const double pooled = (left.variance + right.variance) / (left.bins * right.bins);
    const double separate =
        left.variance / (left.bins * left.bins) + right.variance / (right.bins * right.bins);
    return pooled > 0 ? apart * apart / std::max(pooled, separate) : 0;
}

/// `upTo[n]` sums the first n bins.
std::optional<std::size_t> bestCut(const std::vector<Sums>& upTo, std::size_t from, std::size_t to) {
    std::optional<std::size_t> best;
    double strongest = leastShift * leastShift;
    for (std::size_t cut = from + 1; cut < to; ++cut) {
        const Sums left = upTo[cut] - upTo[from];
        const Sums right = upTo[to] - upTo[cut];
        const auto before = static_cast<double>(cut - from);
        const auto after = static_cast<double>(to - cut);
        const double strength =
            std::max(contrast({before, left.count, left.count}, {after, right.count, right.count}),
                     contrast({before, left.work, left.squares}, {after, right.work, right.squares}));
        if (strength <= strongest) continue;
        strongest = strength;
        best = cut;
    }
    return best;
}

}  // namespace

std::vector<Stretch> stretchesOf(std::span<const Request> requests) {
    const Instant last = requests.back().at;
    if (last == Instant{}) return {};
    const Span length =
        last + std::max(last / std::max<std::ptrdiff_t>(std::ssize(requests) - 1, 1), Span(1));
    const std::int64_t bins = std::clamp<std::int64_t>(length / shortestBin, 1, mostBins);
    const auto edge = [&](std::size_t bin) {
        return std::cmp_equal(bin, bins) ? length : length / bins * static_cast<std::int64_t>(bin);
    };

    std::vector<Sums> upTo(bins + 1);
    auto request = requests.begin();
    for (std::size_t bin = 1; bin < upTo.size(); ++bin) {
        Sums& sums = upTo[bin] = upTo[bin - 1];
        for (const Instant end = edge(bin); request != requests.end() && request->at < end; ++request) {
            const double work = toSeconds(request->work);
            sums = {sums.count + 1, sums.work + work, sums.squares + work * work};
        }
    }

    std::vector<Stretch> stretches;
    std::vector<std::size_t> ends{upTo.size() - 1};
    for (std::size_t from = 0; !ends.empty();) {
        const std::size_t to = ends.back();
        if (const std::optional<std::size_t> cut = bestCut(upTo, from, to)) {
            ends.push_back(*cut);
            continue;
        }
        const Sums sums = upTo[to] - upTo[from];
        stretches.push_back({edge(to), sums.count / toSeconds(edge(to) - edge(from)),
                             fromSeconds(sums.work / std::max(sums.count, 1.0))});
        from = to;
        ends.pop_back();
    }
    return stretches;
}

}  // namespace poolscope
