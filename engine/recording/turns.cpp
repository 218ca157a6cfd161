#include "poolscope/recording/turns.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "poolscope/trace/trace_work.h"

namespace poolscope {
namespace {

/// Returns the share of the intervals between the ends that are within a half of `mean`.
double evenShareOf(const std::vector<Stay>& byEnd, Span mean) {
    double even = 0;
    for (std::size_t index = 1; index < byEnd.size(); ++index) {
        const Span interval = byEnd[index].ended - byEnd[index - 1].ended;
        even += std::chrono::abs(interval - mean) < mean / 2 ? 1 : 0;
    }
    return even / static_cast<double>(byEnd.size() - 1);
}

/// Returns by how much a stay's length usually differs from that of one shortly before it. A slow drift does
/// not count, and nor does a paced client's fixed round of requests, since both can leave the ends even.
Span scatterOf(const std::vector<Stay>& byBeginning) {
    constexpr std::size_t longestRound = 16;
    const auto lengthOf = [&](std::size_t index) {
        return byBeginning[index].ended - byBeginning[index].began;
    };
    Span least = endless;
    for (std::size_t lag = 1; lag <= longestRound; ++lag) {
        std::vector<Span> differences;
        for (std::size_t index = lag; index < byBeginning.size(); ++index)
            differences.push_back(std::chrono::abs(lengthOf(index) - lengthOf(index - lag)));
        least = std::min(least, percentileOf(differences, 50));
    }
    return least;
}

struct EvenEnds {
    Span interval{};
    Span scatter{};
};

std::optional<EvenEnds> evenEndsOf(std::span<const Stay> stays, double leastEvenShare) {
    constexpr std::size_t leastStays = 100;
    if (stays.size() < leastStays) return std::nullopt;
    std::vector<Stay> sorted(stays.begin(), stays.end());
    std::ranges::sort(sorted, {}, &Stay::ended);
    const Span interval = (sorted.back().ended - sorted.front().ended) / (std::ssize(sorted) - 1);
    if (evenShareOf(sorted, interval) < leastEvenShare) return std::nullopt;
    std::ranges::sort(sorted, {}, &Stay::began);
    return EvenEnds{interval, scatterOf(sorted)};
}

}  // namespace

std::optional<Span> turnIn(std::span<const Stay> stays) {
    // Of random intervals, 38 % are even. Among a hundred, 70 % is over six deviations more.
    constexpr double leastEvenShare = 0.7;
    constexpr int leastScatterInTurns = 2;  // With less, even beginnings would explain even ends.
    const std::optional<EvenEnds> ends = evenEndsOf(stays, leastEvenShare);
    if (!ends || ends->scatter < leastScatterInTurns * ends->interval) return std::nullopt;
    return ends->interval;
}

std::optional<Span> paceIn(std::span<const Stay> tasks) {
    constexpr double leastEvenShare = 0.9;
    constexpr double leastQueuedShare = 0.9;  // A task that did not queue keeps the pace of its arrival.
    constexpr double leastWorkers = 2.5;      // Two workers stay evenly apart by chance too often.
    const std::optional<EvenEnds> ends = evenEndsOf(tasks, leastEvenShare);
    if (!ends) return std::nullopt;
    const auto count = static_cast<double>(tasks.size());
    double workers = 0;
    double queuedShare = 0;
    for (const Stay& task : tasks) {
        workers += toSeconds(task.ended - task.began) / toSeconds(ends->interval) / count;
        queuedShare += task.queued > ends->interval ? 1 / count : 0;
    }
    if (workers < leastWorkers || queuedShare < leastQueuedShare) return std::nullopt;
    // The drift is in intervals. The fewer the workers, the likelier they are to stay apart in spite of it.
    constexpr double leastDriftOfMany = 0.6;
    const double drift = toSeconds(ends->scatter) / toSeconds(ends->interval) * std::sqrt(count / workers);
    if (drift < std::max(leastDriftOfMany, 2 / std::sqrt(workers))) return std::nullopt;
    return ends->interval;
}

}  // namespace poolscope
