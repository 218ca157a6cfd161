#pragma once

#include "poolscope/analysis/diagnosis.h"
#include "poolscope/analysis/histogram.h"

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

/// Folds a whole run into counts, latencies and warnings, and keeps nothing for a finished task.
class Statistics {
public:
    explicit Statistics(const Scenario& scenario, Span sampleEvery = endless, PoolId pool = noPool)
        : m_examiner(scenario, pool),
          m_sampleEvery(sampleEvery),
          m_nextSample(sampleEvery == endless ? endless : Instant{}) {}

    void add(std::span<const Event> events, const Catalogue& catalogue);

    /// Takes the samples up to the end, which has no event after it to show that it has settled.
    void finish(Instant ended);

    const Examiner& examiner() const { return m_examiner; }
    Examiner& examiner() { return m_examiner; }
    const Tally& tally() const { return m_examiner.evidence().tally; }
    std::vector<Warning> warnings(bool cutShort = false) const {
        return m_diagnosis.conclude(m_examiner, cutShort);
    }
    const Histogram& waits() const { return m_waits; }
    const Histogram& responses() const { return m_responses; }
    std::vector<Sample> takeSamples() { return std::move(m_samples); }

private:
    void sampleBefore(Instant instant);

    Examiner m_examiner;
    RunDiagnosis m_diagnosis;
    Histogram m_waits;
    Histogram m_responses;
    Span m_sampleEvery;
    Instant m_nextSample;
    std::vector<Sample> m_samples;
};

}  // namespace poolscope
