#pragma once

#include <algorithm>

#include "poolscope/runtime/span.h"

namespace poolscope {

/// A JVM loads most of a service's classes within this time of its first task.
inline constexpr Span longestWarmUp = std::chrono::seconds(3);

/// The weighted mean of the moments at which something happened.
class MeanMoment {
public:
    void add(Instant moment, double weight = 1) {
        m_weight += weight;
        m_sum += weight * static_cast<double>(moment.count());
    }
    void fade(double factor) {
        m_weight *= factor;
        m_sum *= factor;
    }

    double weight() const { return m_weight; }
    /// Returns `endless` if nothing has happened.
    Instant mean() const { return m_weight > 0 ? fromNanoseconds(m_sum / m_weight) : endless; }

private:
    double m_weight = 0;
    double m_sum = 0;
};

/// Tells whether some time was spent during a JVM's warm-up, and well before most tasks began. While classes
/// load, the first tasks wait for locks that later ones never meet.
inline bool isWarmUp(const MeanMoment& spentAt, const MeanMoment& tasksAt) {
    return tasksAt.weight() > 0 && spentAt.mean() < std::min(longestWarmUp, tasksAt.mean() / 2);
}

}  // namespace poolscope
