#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "poolscope/scenario/observations.h"

namespace poolscope {

/// Knows how long tasks usually take, and sees when workers have been on theirs for far longer.
class HangWatch {
public:
    explicit HangWatch(const std::vector<Load>& visits);

    void noteEnded(Span took) {
        constexpr double leastWeight = 0.01;
        m_weight = std::max(m_weight / (1 + m_weight), leastWeight);
        m_usual += (static_cast<double>(took.count()) - m_usual) * m_weight;
    }

    Span usual() const { return fromNanoseconds(m_usual); }

    /// Judges a pool whose workers have been on their tasks for these times.
    std::optional<Hang> hangAmong(std::span<const Span> onTask) const;

private:
    double m_usual = 0;  // This is the mean of the last hundred tasks or so, in nanoseconds.
    /// This weighs the latest task. It starts so large that the first replaces what the settings suggested.
    double m_weight = 1e9;
    Span m_shortest{};  // A real JVM pauses now and then, which is no hang.
    Span m_tail{};      // This is the p99 of the slowest source, as the run began.
};

}  // namespace poolscope
