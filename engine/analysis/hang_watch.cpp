#include "poolscope/analysis/hang_watch.h"

#include "poolscope/scenario/visits.h"

namespace poolscope {

HangWatch::HangWatch(const std::vector<Load>& visits) {
    Span quickest = endless;
    for (const Load& source : visits) {
        const Traits& traits = source.traits;
        if (observationsOf(source) != nullptr) m_shortest = shortestHang;
        m_tail = std::max(m_tail, fromSeconds(toSeconds(after(source.slowOwnTime(), timeIn(source.calls))) *
                                              (1 + traits.children)));
        quickest = std::min(quickest, timeWithCalls(traits, source.calls));
    }
    m_usual = quickest == endless ? 0 : static_cast<double>(quickest.count());
}

std::optional<Hang> HangWatch::hangAmong(std::span<const Span> onTask) const {
    if (m_usual <= 0 || onTask.empty()) return std::nullopt;

    // A few workers can be in the tail together by chance, so the fewer there are, the more tails it takes.
    constexpr std::size_t manyWorkers = 8;
    constexpr std::size_t severalWorkers = 3;
    const double tails = onTask.size() >= manyWorkers ? 2 : onTask.size() >= severalWorkers ? 4 : 10;
    const double usualSeconds = m_usual * 1e-9;
    constexpr double abnormalFactor = 10;  // Even with no tail, a task must take this many times the usual.
    const double abnormal = std::max(abnormalFactor * usualSeconds, tails * toSeconds(m_tail));
    // A task that is past both of these hangs, however long the tail is.
    constexpr double sureFactor = 100;
    constexpr double sureSeconds = 30;
    const double longByAnyMeasure = std::max(sureFactor * usualSeconds, sureSeconds);
    const Span threshold = std::max(fromSeconds(std::min(abnormal, longByAnyMeasure)), m_shortest);

    const auto hung = std::ranges::count_if(onTask, [threshold](Span span) { return span >= threshold; });
    if (hung * 2 < std::ssize(onTask)) return std::nullopt;
    return Hang{static_cast<int>(hung), static_cast<int>(onTask.size()), std::ranges::max(onTask), usual()};
}

}  // namespace poolscope
