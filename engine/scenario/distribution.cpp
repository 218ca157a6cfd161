#include "poolscope/scenario/distribution.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace poolscope {
namespace {

constexpr double deviationsToP99 = 2.3263478740408408;

Span scaled(Span span, double factor) {
    return fromNanoseconds(static_cast<double>(span.count()) * factor);
}

}  // namespace

double Distribution::sigma() const {
    return std::log(toSeconds(second) / toSeconds(first)) / deviationsToP99;
}

Span Distribution::mean() const {
    if (shape == Shape::Uniform) return (first + second) / 2;
    if (shape == Shape::Lognormal) return scaled(first, std::exp(sigma() * sigma() / 2));
    return first;
}

Distribution Distribution::withPercentiles(Span p50, Span p99) {
    return p50 > Span{} && p99 > p50 ? Distribution{Shape::Lognormal, p50, p99} : fixed(p50);
}

Span Distribution::p50() const {
    if (shape == Shape::Exponential) return scaled(first, std::numbers::ln2);
    return shape == Shape::Uniform ? mean() : first;
}

Span Distribution::p99() const {
    if (shape == Shape::Exponential) return scaled(first, std::log(100));
    if (shape == Shape::Uniform) return first + scaled(second - first, 0.99);
    return shape == Shape::Lognormal ? second : first;
}

Distribution Distribution::withMean(Span target) const {
    if (shape == Shape::Fixed || target == Span{} || mean() == Span{}) return fixed(target);
    if (shape == Shape::Exponential) return {shape, target};
    const double factor = toSeconds(target) / toSeconds(mean());
    const Span least(shape == Shape::Lognormal ? 1 : 0);
    return {shape, std::max(scaled(first, factor), least), std::max(scaled(second, factor), least)};
}

}  // namespace poolscope
