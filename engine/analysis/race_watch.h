#pragma once

#include <deque>

#include "poolscope/analysis/pool_totals.h"
#include "poolscope/pool/events.h"

namespace poolscope {

/// Counts the tasks whose admission depended on how soon a worker reached the queue.
///
/// With a `workerLag` those are refusals while a worker was on its way. With none they are the tasks that
/// the lag of a real JVM would have had refused.
class RaceWatch {
public:
    static constexpr Span realLag = std::chrono::microseconds(100);

    void noteLag(Instant now, const event::WorkerLags& event);
    void noteIdle(Instant now) { ++momentAt(now).returning; }
    void noteDequeued(Instant now) { ++momentAt(now).slotsHeld; }
    void noteDecision(Instant now, const event::Decided& decided, const PoolSettings& pool, Races& races);

private:
    /// What happened too close together for a real worker to have got anywhere.
    struct Crowd {
        Instant began = Instant::min() / 2;
        int returning = 0;
        int slotsHeld = 0;
        int raced = 0;
    };

    Crowd& momentAt(Instant now, Span length = realLag) {
        if (now - length >= m_crowd.began) m_crowd = {now};
        return m_crowd;
    }

    bool wouldBeRefused(Instant now, const event::Decided& decided, const PoolSettings& pool);
    bool lostToLag(Instant now, const PoolCounts& counts, const PoolSettings& pool);

    Crowd m_crowd;
    std::deque<Instant> m_laggingUntil;
    int m_extraWorkers = 0;  // The races so far would have started this many more workers.
    Instant m_lastExtra{};
};

}  // namespace poolscope
