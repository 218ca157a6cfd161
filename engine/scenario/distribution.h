#pragma once

#include <cstdint>

#include "poolscope/runtime/span.h"

namespace poolscope {

enum class Shape : std::uint8_t { Fixed, Exponential, Uniform, Lognormal };

/// A span that may differ each time it is drawn.
struct Distribution {
    Shape shape = Shape::Fixed;
    Span first{};   // the value, the mean, the minimum or p50
    Span second{};  // the maximum or p99

    static constexpr Distribution fixed(Span span) { return {Shape::Fixed, span}; }

    /// A long tail, or a fixed span if p99 is no longer than p50.
    static Distribution withPercentiles(Span p50, Span p99);

    Span mean() const;
    Span p50() const;
    Span p99() const;

    /// The same shape, stretched to have this mean.
    Distribution withMean(Span target) const;

    /// The standard deviation of a lognormal's logarithm.
    double sigma() const;

    bool operator==(const Distribution&) const = default;
};

}  // namespace poolscope
