#include "poolscope/scenario/distribution.h"

#include <algorithm>
#include <cmath>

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

Distribution Distribution::withMean(Span target) const {
    if (shape == Shape::Fixed || target == Span{} || mean() == Span{}) return fixed(target);
    if (shape == Shape::Exponential) return {shape, target};
    const double factor = toSeconds(target) / toSeconds(mean());
    const Span least(shape == Shape::Lognormal ? 1 : 0);
    return {shape, std::max(scaled(first, factor), least), std::max(scaled(second, factor), least)};
}

}  // namespace poolscope
