#include "poolscope/run/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "poolscope/scenario/scenario.h"

namespace poolscope {
namespace {

std::mt19937_64 seeded(std::int64_t seed, int source, Random::Purpose purpose) {
    const auto bits = static_cast<std::uint64_t>(seed);
    std::seed_seq words{static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32),
                        static_cast<std::uint32_t>(source), static_cast<std::uint32_t>(purpose)};
    return std::mt19937_64(words);
}

}  // namespace

Random::Random(std::int64_t seed, int source, Purpose purpose) : m_bits(seeded(seed, source, purpose)) {}

void Random::drawAhead() {
    for (double& uniform : m_uniforms)
        uniform = (static_cast<double>(static_cast<std::int64_t>(m_bits() >> 12)) + 0.5) * 0x1p-52;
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
    const auto first = static_cast<double>(from.first.count());
    double count = first;
    if (from.shape == Shape::Exponential) {
        count *= exponential();
    } else if (from.shape == Shape::Uniform) {
        count += uniform() * static_cast<double>((from.second - from.first).count());
    } else {
        const double radius = std::sqrt(2 * exponential());  // Box and Muller's transform
        count *= std::exp(from.sigma() * radius * std::cos(2 * std::numbers::pi * uniform()));
    }
    return std::min(fromNanoseconds(count), limit::span);
}

}  // namespace poolscope
