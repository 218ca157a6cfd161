#pragma once

#include <chrono>

namespace poolscope {

using Span = std::chrono::nanoseconds;

/// A moment on a runtime's clock: the span since that runtime was made.
using Instant = Span;

/// A span with no end, or a deadline that never comes. (Qt takes the name `forever` for a macro.)
inline constexpr Span endless = Span::max();

/// Returns `start + span`, which is `endless` where the sum would overflow.
constexpr Instant after(Instant start, Span span) {
    return span >= endless - start ? endless : start + span;
}

constexpr double toSeconds(Span span) {
    return std::chrono::duration<double>(span).count();
}

constexpr double toMilliseconds(Span span) {
    return std::chrono::duration<double, std::milli>(span).count();
}

/// Returns the span nearest to a count that is not negative, or `endless` if it is too large.
constexpr Span fromNanoseconds(double count) {
    if (count >= static_cast<double>(endless.count())) return endless;
    // NOLINTNEXTLINE(bugprone-incorrect-roundings): never negative, and llround is a slow call.
    return Span(static_cast<Span::rep>(count + 0.5));
}

constexpr Span fromSeconds(double seconds) {
    return fromNanoseconds(seconds * 1e9);
}

}  // namespace poolscope
