#include "poolscope/run/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

#include "poolscope/scenario/scenario.h"

namespace poolscope {
namespace {

boost::random::mt19937_64 seeded(std::int64_t seed, int source, Random::Purpose purpose) {
    const auto bits = static_cast<std::uint64_t>(seed);
    std::seed_seq words{static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32),
                        static_cast<std::uint32_t>(source), static_cast<std::uint32_t>(purpose)};
    return boost::random::mt19937_64(words);
}

/// One step of the SplitMix64 generator, by Steele, Lea and Flood.
std::uint64_t scrambled(std::uint64_t bits) {
    bits += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

double uniformFrom(std::uint64_t bits) {
    return (static_cast<double>(static_cast<std::int64_t>(bits >> 12)) + 0.5) * 0x1p-52;
}

Span drawWith(auto& numbers, const Distribution& from) {
    const auto first = static_cast<double>(from.first.count());
    double count = first;
    if (from.shape == Shape::Exponential) {
        count *= numbers.exponential();
    } else if (from.shape == Shape::Uniform) {
        count += numbers.uniform() * static_cast<double>((from.second - from.first).count());
    } else {
        const double radius = std::sqrt(2 * numbers.exponential());  // This is the Box-Muller transform.
        count *= std::exp(from.sigma() * radius * std::cos(2 * std::numbers::pi * numbers.uniform()));
    }
    return std::min(fromNanoseconds(count), limit::span);
}

}  // namespace

Random::Random(std::int64_t seed, int source, Purpose purpose) : m_bits(seeded(seed, source, purpose)) {}

void Random::drawAhead() {
    for (double& uniform : m_uniforms) uniform = uniformFrom(m_bits());
    std::ranges::transform(m_uniforms, m_exponentials.begin(),
                           [](double uniform) { return -std::log(uniform); });
    m_next = 0;
}

std::size_t Random::nextPlace() {
    if (m_next == drawnAhead) [[unlikely]]
        drawAhead();
    return m_next++;
}

double Random::uniform() {
    return m_uniforms[nextPlace()];
}

double Random::exponential() {
    return m_exponentials[nextPlace()];
}

Span Random::drawVaried(const Distribution& from) {
    return drawWith(*this, from);
}

DrawSeed DrawSeed::part(std::uint64_t index) const {
    return DrawSeed(scrambled(m_number + scrambled(index)));
}

double DrawSeed::uniform() {
    m_number = scrambled(m_number);
    return uniformFrom(m_number);
}

double DrawSeed::exponential() {
    return -std::log(uniform());
}

Span DrawSeed::draw(const Distribution& from) const {
    DrawSeed numbers = *this;
    return from.shape == Shape::Fixed ? from.first : drawWith(numbers, from);
}

}  // namespace poolscope
