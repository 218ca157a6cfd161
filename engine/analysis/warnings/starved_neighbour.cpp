#include <algorithm>

#include "poolscope/analysis/warnings/system_case.h"

namespace poolscope::rule {
namespace {

/// In seconds, for each task that the pool took.
double perTask(double mean, const Strain::Part& part, const Strain& strain) {
    return mean * strain.seconds / static_cast<double>(std::max<std::int64_t>(part.asked - part.refused, 1));
}

bool isStarved(const Strain::Part& victim, const Strain::Part& hog, const Strain& strain, int size) {
    const double takes = perTask(victim.workers, victim, strain);
    const bool fitsAlone = takes * static_cast<double>(victim.asked) / strain.seconds < 0.7 * size;
    const bool suffers = victim.refused * 100 > victim.asked || victim.waiting > 2 * victim.workers;
    return victim.asked >= 20 && takes * 5 <= perTask(hog.workers, hog, strain) && fitsAlone && suffers;
}

}  // namespace

FoundInSystem starvedNeighbour(const SystemCase& period) {
    FoundInSystem found;
    for (PoolId pool = 0; pool < period.traffic.pools(); ++pool) {
        const Strain& strain = period.strains[pool];
        if (strain.parts.size() < 2 || !period.suffers(pool)) continue;
        const auto hog = std::ranges::max_element(strain.parts, {}, &Strain::Part::workers);
        const auto victim = std::ranges::find_if(strain.parts, [&](const Strain::Part& part) {
            return isStarved(part, *hog, strain, period.traffic.sizeOf(pool));
        });
        if (victim == strain.parts.end() || hog->workers < 0.6 * strain.busy) continue;

        const auto nameOfSource = [&](auto part) {
            return printable(period.traffic.setup().sources[part - strain.parts.begin()].name);
        };
        found.push_back(
            {pool,
             {{POOLSCOPE_WORDING(
                   "Phrase",
                   "The tasks of %1 each kept a worker for %2, and took %3 % of the workers' time. So those "
                   "of %4, which share the pool, waited for %5 on average, and %6 % were refused. Give the "
                   "slow work a small pool of its own, as a bulkhead, or a timeout."),
               {nameOfSource(hog), text(fromSeconds(perTask(hog->workers, *hog, strain))),
                percent(hog->workers / strain.busy), nameOfSource(victim),
                text(fromSeconds(perTask(victim->waiting, *victim, strain))),
                percent(static_cast<double>(victim->refused) / static_cast<double>(victim->asked))}}}});
    }
    return found;
}

}  // namespace poolscope::rule
