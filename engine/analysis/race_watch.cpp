#include "poolscope/analysis/race_watch.h"

#include <algorithm>

namespace poolscope {

void RaceWatch::noteLag(Instant now, const event::WorkerLags& event) {
    while (!m_laggingUntil.empty() && m_laggingUntil.front() <= now) m_laggingUntil.pop_front();
    if (!event.hasTask) m_laggingUntil.push_back(event.until);
}

void RaceWatch::noteDecision(Instant now, const event::Decided& decided, const PoolSettings& pool,
                             Races& races) {
    if (pool.workerLag == Span{}) {
        if (!wouldBeRefused(now, decided, pool)) return;
        ++races.won;
    } else {
        if (decided.step != Admission::AskPolicy || !lostToLag(now, decided.counts, pool)) return;
        ++races.lost;
    }
    races.mostAtOnce = std::max(races.mostAtOnce, ++m_crowd.raced);
}

bool RaceWatch::wouldBeRefused(Instant now, const event::Decided& decided, const PoolSettings& pool) {
    const bool wakes = decided.step == Admission::WakeIdleWorker;
    if (!wakes && decided.step != Admission::Enqueue) return false;

    Crowd& crowd = momentAt(now);
    const PoolCounts& counts = decided.counts;
    if (m_extraWorkers > 0 && now - m_lastExtra > pool.keepAlive) m_extraWorkers = 0;
    const bool fits = pool.queue == 0 ? counts.idle + m_extraWorkers > crowd.returning
                                      : counts.queued + crowd.slotsHeld < pool.queue;
    if (fits) {
        crowd.slotsHeld += wakes ? 1 : 0;
        return false;
    }
    crowd.returning = std::max(crowd.returning - 1, 0);
    m_lastExtra = now;
    if (counts.workers + m_extraWorkers >= pool.max) return true;
    ++m_extraWorkers;
    return false;
}

bool RaceWatch::lostToLag(Instant now, const PoolCounts& counts, const PoolSettings& pool) {
    const auto onTheirWay =
        std::ranges::count_if(m_laggingUntil, [now](Instant until) { return until > now; });
    const std::int64_t room = onTheirWay + counts.idle + pool.queue - counts.queued;
    return room > momentAt(now, pool.workerLag).raced;
}

}  // namespace poolscope
