#pragma once

#include <cstdint>

#include "poolscope/runtime/span.h"

namespace poolscope {

enum class Shape : std::uint8_t { Fixed, Exponential, Uniform, Lognormal };

/// A span that may differ each time it is drawn.
struct Distribution {
    Shape shape = Shape::Fixed;
    Span first{};   // Depending on the shape, this is the value, the mean, the minimum or p50.
    Span second{};  // This is the maximum of a uniform shape, or the p99 of a lognormal one.

    static constexpr Distribution fixed(Span span) { return {Shape::Fixed, span}; }

    /// Returns a lognormal distribution, or a fixed span if p99 is no longer than p50.
    static Distribution withPercentiles(Span p50, Span p99);

    Span mean() const;
    Span p50() const;
    Span p99() const;

    /// Returns the same shape, stretched to have this mean.
    Distribution withMean(Span target) const;

    /// Returns the standard deviation of a lognormal's logarithm.
    double sigma() const;

    bool operator==(const Distribution&) const = default;
};

}  // namespace poolscope
