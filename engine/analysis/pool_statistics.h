#pragma once

#include "poolscope/analysis/pool_monitor.h"
#include "poolscope/analysis/task_figures.h"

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

/// Sampling stops at this many, which is more than a report could usefully hold.
inline constexpr std::size_t mostSamples = 10'000'000;

/// Folds one pool's events into its counts, latencies and samples.
class PoolStatistics {
public:
    PoolStatistics(const Scenario& scenario, Span sampleEvery, NodeId pool)
        : m_monitor(scenario, pool),
          m_sampleEvery(sampleEvery),
          m_nextSample(sampleEvery == endless ? endless : Instant{}) {}

    void add(std::span<const Event> events, const Catalogue& catalogue);

    /// Takes the samples up to the end, which has no event after it to show that it has settled.
    void finish(Instant ended);

    const PoolMonitor& monitor() const { return m_monitor; }
    PoolMonitor& monitor() { return m_monitor; }
    const Tally& tally() const { return m_monitor.totals().tally; }
    const LatencyLog& latencies() const { return m_latencies; }
    std::vector<Sample> takeSamples() { return std::move(m_samples); }

private:
    void sampleBefore(Instant instant);

    PoolMonitor m_monitor;
    LatencyLog m_latencies;
    Span m_sampleEvery;
    Instant m_nextSample;
    std::vector<Sample> m_samples;
};

}  // namespace poolscope
