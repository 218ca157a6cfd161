#pragma once

#include <array>

#include <boost/random/mersenne_twister.hpp>

#include "poolscope/scenario/distribution.h"

namespace poolscope {

/// One stream of random numbers. The transforms are our own, because those of the standard library differ
/// between implementations, and a seed must mean the same everywhere.
class Random {
public:
    /// What a stream is for. A source has one for each, so that changing its work leaves its arrivals alone.
    enum class Purpose : std::uint8_t { Gaps, Work, Cpu, Leaks, Failures };

    Random(std::int64_t seed, int source, Purpose purpose);

    /// Returns a number above 0 and below 1.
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

    boost::random::mt19937_64 m_bits;  // This gives the same numbers as std's engine, which branches on each.
    std::array<double, drawnAhead> m_uniforms{};
    std::array<double, drawnAhead> m_exponentials{};  // These come from the same draws as `m_uniforms`.
    std::size_t m_next = drawnAhead;
};

/// Draws that are fixed as a request arrives, yet made only when they are needed: each part of the request
/// has a number of its own, from which its draws follow.
class DrawSeed {
public:
    DrawSeed() = default;
    explicit DrawSeed(std::uint64_t number) : m_number(number) {}

    /// Returns the seed of one part of the request. It is the same whatever else has been drawn.
    DrawSeed part(std::uint64_t index) const;

    double uniform();
    double exponential();
    bool chance(double share) const { return share >= 1 || (share > 0 && DrawSeed(*this).uniform() < share); }
    Span draw(const Distribution& from) const;

private:
    std::uint64_t m_number = 0;
};

}  // namespace poolscope
