#include "poolscope/analysis/pileup.h"

#include <algorithm>
#include <cmath>

#include "poolscope/analysis/thresholds.h"

// Response times count only completed tasks, so a pool with a long queue can look good in a short run while
// more and more tasks wait in it. To catch that, the number of waiting tasks is averaged over each eighth of
// the arrivals, and over the runs. The pool falls behind if any one of these holds:
// - That number grows through the last quarter by more than chance would explain.
// - It has grown all along, and in the last quarter of every run the load is more than the pool can do.
// - In at least half the runs the pool refuses and loses nothing in the last quarter, although the load is
//   more than it can do. Its queue can then only grow. At exactly full load, it must also have grown since
//   the start.
//
// A burst is exempt, since a queue is there to hold it. Where the last quarter is one burst, as it is when a
// server reads its sockets in batches, only the load of the whole run counts. A pool that had caught up
// before its last batch is exempt too.

namespace poolscope {
namespace {

constexpr double burstInTasks = 10;  // A burst is over within the time of this many tasks.

double meanWork(const PoolTotals& totals) {
    return totals.workersBusy /
           static_cast<double>(std::max<std::int64_t>(totals.tally.total(Fate::Completed), 1));
}

}  // namespace

bool fallsBehind(std::span<const Pileup> runs) {
    const auto count = static_cast<double>(runs.size());
    Pileup mean;
    double unshed = 0;
    for (const Pileup& run : runs) {
        for (std::size_t part = 0; part < mean.waiting.size(); ++part)
            mean.waiting[part] += run.waiting[part] / count;
        mean.arrivals += run.arrivals / count;
        mean.unshedLoad += run.unshedLoad;
        unshed += run.unshedLoad > 0 ? 1 : 0;
    }
    mean.unshedLoad = unshed * 2 >= count ? mean.unshedLoad / unshed : 0;

    const auto& waiting = mean.waiting;
    // This is as far as a random walk strays in a quarter of the arrivals.
    const double byChance = deviationsByChance * std::sqrt(mean.arrivals / 4 / count);
    if (waiting[5] < waiting[6] && waiting[6] < waiting[7] && waiting[7] - waiting[5] > byChance) return true;

    // A long queue that fills only as the run ends has hidden nearly all of the loss to come.
    const bool neverLevelsOff = std::ranges::adjacent_find(waiting, std::greater_equal()) == waiting.end();
    if (neverLevelsOff && std::ranges::all_of(runs, &Pileup::overloaded)) return true;

    // At exactly full load, only random arrivals or work make a queue grow.
    constexpr double nearlyFull = 0.999;
    constexpr double leastGrowth = 2;  // This is one more task in each of two eighths.
    return mean.unshedLoad > overFull ||
           (mean.unshedLoad > nearlyFull && waiting[6] + waiting[7] > waiting[0] + waiting[1] + leastGrowth);
}

void PileupWatch::look(const PoolTotals& seen) {
    constexpr std::size_t mostLooks = 256;
    m_looks.push_back({seen.at, static_cast<double>(seen.waiting()), seen.refused + seen.tally.lost,
                       seen.workersNeeded, seen.workersUsable, seen.overloadedFor});
    if (m_looks.size() < mostLooks) return;
    for (std::size_t index = 0; index < mostLooks / 2; ++index) m_looks[index] = m_looks[index * 2 + 1];
    m_looks.resize(mostLooks / 2);
    m_stride *= 2;
}

Pileup PileupWatch::pileup(const PoolTotals& atEnd, Span duration) const {
    Pileup pileup;
    if (m_looks.size() < 2 * pileup.waiting.size() || isBurst(atEnd, duration) ||
        caughtUpBeforeLastBatch(atEnd))
        return pileup;
    pileup.arrivals = static_cast<double>(m_arrivals);
    for (std::size_t part = 0; part < pileup.waiting.size(); ++part) {
        const std::size_t from = m_looks.size() * part / pileup.waiting.size();
        const std::size_t to = m_looks.size() * (part + 1) / pileup.waiting.size();
        for (std::size_t index = from; index < to; ++index)
            pileup.waiting[part] += m_looks[index].waiting / static_cast<double>(to - from);
    }

    const Look& last = m_looks.back();
    const Look& lastQuarter = m_looks[m_looks.size() * 3 / 4];
    const bool endsInBurst = toSeconds(last.at - lastQuarter.at) < meanWork(atEnd) &&
                             toSeconds(last.at - m_looks.front().at) > burstInTasks * meanWork(atEnd);
    if (endsInBurst) pileup.waiting = {};
    const Look& earlier = endsInBurst ? m_looks.front() : lastQuarter;
    if (last.at == earlier.at) return pileup;
    constexpr double nearlyAlways = 0.99;  // This share of the time counts as all of it.
    constexpr double wellOverFull = 2;     // An overload may be of the cores, which `needed` does not show.
    const bool alwaysOverloaded =
        last.overloadedFor - earlier.overloadedFor > nearlyAlways * toSeconds(last.at - earlier.at);
    const double load = std::max((last.needed - earlier.needed) / (last.usable - earlier.usable),
                                 alwaysOverloaded ? wellOverFull : 0.0);
    pileup.overloaded = load > overFull;
    if (last.shed == earlier.shed) pileup.unshedLoad = load;
    return pileup;
}

/// Tells whether the arrivals end with a batch that came after a long lull, and found no queue.
bool PileupWatch::caughtUpBeforeLastBatch(const PoolTotals& atEnd) const {
    constexpr std::size_t leastLooks = 3;
    constexpr int lullInBatches = 10;
    for (std::size_t first = m_looks.size() - leastLooks; first > 0; --first) {
        const Span batch = m_looks.back().at - m_looks[first].at;
        const Span lull = m_looks[first].at - m_looks[first - 1].at;
        if (toSeconds(batch) > burstInTasks * meanWork(atEnd)) break;
        if (lull > lullInBatches * batch && toSeconds(lull) > meanWork(atEnd))
            return m_looks[first].waiting < static_cast<double>(m_stride);
    }
    return false;
}

/// Tells whether the arrivals were over within a few tasks' work, or early in a run that then caught up.
bool PileupWatch::isBurst(const PoolTotals& atEnd, Span duration) const {
    const Span arriving = m_looks.back().at - m_looks.front().at;
    if (arriving == Span{}) return true;
    return atEnd.waiting() == atEnd.borrowers && (toSeconds(arriving) < burstInTasks * meanWork(atEnd) ||
                                                  (duration != endless && m_looks.back().at < duration / 2));
}

}  // namespace poolscope
