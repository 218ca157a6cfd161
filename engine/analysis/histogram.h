#pragma once

#include <cstdint>
#include <vector>

#include "poolscope/runtime/span.h"

namespace poolscope {

struct LatencySummary {
    Span mean{};
    Span p50{};
    Span p95{};
    Span p99{};
    Span max{};

    bool operator==(const LatencySummary&) const = default;
};

/// Counts spans in bins that are under 0.8 % wide, and holds only the range of bins that it has seen.
class Histogram {
public:
    void add(Span span);
    void add(const Histogram& other);

    std::int64_t count() const { return m_count; }

    /// Returns the largest span in the bin of the nearest rank, or zero if the histogram is empty.
    Span percentile(int percent) const;
    LatencySummary summary() const;

private:
    struct Bin {
        std::int64_t count = 0;
        Span largest{};
    };

    Bin& binAt(int index);
    [[gnu::noinline]] void widenTo(int index);

    std::vector<Bin> m_bins;
    int m_firstIndex = 0;
    std::int64_t m_zeros = 0;
    std::int64_t m_count = 0;
    double m_sum = 0;
};

}  // namespace poolscope
