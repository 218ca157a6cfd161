#pragma once

#include <algorithm>
#include <chrono>

#include "poolscope/runtime/span.h"

namespace poolscope {

/// The steady clock, sped up or slowed down, and standing still once it reaches its horizon. It has no lock
/// of its own.
class ScaledClock {
public:
    using Steady = std::chrono::steady_clock;

    ScaledClock(Instant horizon, Steady::time_point zero) : m_steadyAnchor(zero), m_horizon(horizon) {}

    Instant now() const {
        const auto elapsed = static_cast<double>(Span(Steady::now() - m_steadyAnchor).count());
        return std::min(after(m_anchor, fromNanoseconds(elapsed * m_speed)), m_horizon);
    }

    /// Returns whether the clock gets to `instant` if it is left alone.
    bool reaches(Instant instant) const { return instant != endless && instant <= m_horizon; }

    /// Returns when the clock reaches `instant` in real time, but at most a day ahead, to avoid overflow.
    Steady::time_point steadyTimeOf(Instant instant) const {
        const Span ahead =
            fromNanoseconds(static_cast<double>(std::max(instant - m_anchor, Span{}).count()) / m_speed);
        return m_steadyAnchor +
               std::min<Span>(ahead, Steady::now() - m_steadyAnchor + std::chrono::hours(24));
    }

    void setSpeed(double speed) {
        jumpTo(now());
        m_speed = speed;
    }

    void setHorizon(Instant horizon) {
        jumpTo(now());
        m_horizon = std::max(horizon, m_anchor);
    }

    void jumpTo(Instant instant) {
        m_anchor = std::max(instant, now());
        m_steadyAnchor = Steady::now();
        m_horizon = std::max(m_horizon, m_anchor);
    }

private:
    Instant m_anchor{};
    Steady::time_point m_steadyAnchor;
    double m_speed = 1;
    Instant m_horizon;
};

}  // namespace poolscope
