#pragma once

#include <array>
#include <random>

#include "poolscope/scenario/distribution.h"

namespace poolscope {

/// One stream of random numbers. The transforms are our own, because those of the standard library differ
/// between implementations, and a seed must mean the same everywhere.
class Random {
public:
    /// What a stream is for. A source has one for each, so that changing its work leaves its arrivals alone.
    enum class Purpose : std::uint8_t { Gaps, Work, Cpu, Leaks, Failures };

    Random(std::int64_t seed, int source, Purpose purpose);

    /// Above 0 and below 1.
    double uniform();
    double exponential();
    bool chance(double share) { return share >= 1 || (share > 0 && uniform() < share); }
    Span draw(const Distribution& from) { return from.shape == Shape::Fixed ? from.first : drawVaried(from); }

private:
    Span drawVaried(const Distribution& from);

    std::size_t nextPlace();
    void drawAhead();

    // A processor takes many logarithms together in little more time than it takes one.
    static constexpr std::size_t drawnAhead = 32;

    std::mt19937_64 m_bits;
    std::array<double, drawnAhead> m_uniforms{};
    std::array<double, drawnAhead> m_exponentials{};  // of the same draws
    std::size_t m_next = drawnAhead;
};

}  // namespace poolscope
