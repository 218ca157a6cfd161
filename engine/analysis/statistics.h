#pragma once

#include "poolscope/analysis/histogram.h"
#include "poolscope/analysis/tally.h"

namespace poolscope {

/// The pool at one instant, once that instant has settled.
struct Sample {
    Instant at{};
    int workers = 0;
    int active = 0;
    int queued = 0;
    PoolState state = PoolState::Running;

    bool operator==(const Sample&) const = default;
};

/// More than a report could usefully hold. Sampling stops here.
inline constexpr std::size_t mostSamples = 10'000'000;

/// Folds a whole run into counts and latencies, and keeps nothing for a finished task.
class Statistics {
public:
    explicit Statistics(Span sampleEvery = endless)
        : m_sampleEvery(sampleEvery), m_nextSample(sampleEvery == endless ? endless : Instant{}) {}

    void add(std::span<const RunEvent> events);

    /// Takes the samples up to the end, which has no event after it to show that it has settled.
    void finish(Instant ended) { sampleBefore(after(ended, Span(1))); }

    const Tally& tally() const { return m_tally; }
    const Histogram& waits() const { return m_waits; }
    const Histogram& responses() const { return m_responses; }
    std::vector<Sample> takeSamples() { return std::move(m_samples); }

private:
    void sampleBefore(Instant instant);

    Tally m_tally;
    Histogram m_waits;
    Histogram m_responses;
    Span m_sampleEvery;
    Instant m_nextSample;
    std::vector<Sample> m_samples;
};

}  // namespace poolscope
