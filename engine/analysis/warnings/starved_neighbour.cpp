#include <algorithm>

#include "poolscope/analysis/warnings/system_case.h"

namespace poolscope::rule {
namespace {

/// In seconds, for each task that the pool took.
double perTask(double mean, const NodeLoad::Part& part, const NodeLoad& load) {
    return mean * load.seconds / static_cast<double>(std::max<std::int64_t>(part.asked - part.refused, 1));
}

bool isStarved(const NodeLoad::Part& victim, const NodeLoad::Part& hog, const NodeLoad& load, int size) {
    const double takes = perTask(victim.workers, victim, load);
    const bool fitsAlone = takes * static_cast<double>(victim.asked) / load.seconds < 0.7 * size;
    const bool suffers = victim.refused * 100 > victim.asked || victim.waiting > 2 * victim.workers;
    return victim.asked >= 20 && takes * 5 <= perTask(hog.workers, hog, load) && fitsAlone && suffers;
}

}  // namespace

FoundInSystem starvedNeighbour(const SystemCase& period) {
    FoundInSystem found;
    for (PoolId pool = 0; pool < period.graph.pools(); ++pool) {
        const NodeLoad& load = period.loads[pool];
        if (load.parts.size() < 2 || !period.suffers(pool)) continue;
        const auto hog = std::ranges::max_element(load.parts, {}, &NodeLoad::Part::workers);
        const auto victim = std::ranges::find_if(load.parts, [&](const NodeLoad::Part& part) {
            return isStarved(part, *hog, load, period.graph.sizeOf(pool));
        });
        if (victim == load.parts.end() || hog->workers < 0.6 * load.busy) continue;

        const auto nameOfSource = [&](auto part) {
            return printable(period.graph.setup().sources[part - load.parts.begin()].name);
        };
        found.push_back(
            {pool,
             {{POOLSCOPE_WORDING(
                   "Phrase",
                   "The tasks of %1 each kept a worker for %2, and took %3 % of the workers' time. So those "
                   "of %4, which share the pool, waited for %5 on average, and %6 % were refused. Give the "
                   "slow work a small pool of its own, as a bulkhead, or a timeout."),
               {nameOfSource(hog), text(fromSeconds(perTask(hog->workers, *hog, load))),
                percent(hog->workers / load.busy), nameOfSource(victim),
                text(fromSeconds(perTask(victim->waiting, *victim, load))),
                percent(static_cast<double>(victim->refused) / static_cast<double>(victim->asked))}}}});
    }
    return found;
}

}  // namespace poolscope::rule
