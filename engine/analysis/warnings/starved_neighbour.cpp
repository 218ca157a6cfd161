#include <algorithm>

#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {
namespace {

/// A source that starves another has tasks at least this many times as long, and this share of busy time.
constexpr double hogsLength = 5;
constexpr double hogsShare = 0.6;

/// Turns a mean count into the seconds for each task that the pool took.
double perTask(double mean, const NodeLoad::Part& part, const NodeLoad& load) {
    return mean * load.seconds / static_cast<double>(std::max<std::int64_t>(part.asked - part.refused, 1));
}

bool isStarved(const NodeLoad::Part& victim, const NodeLoad::Part& hog, const NodeLoad& load, int size) {
    const double takes = perTask(victim.workers, victim, load);
    const bool fitsAlone = takes * static_cast<double>(victim.asked) / load.seconds < busyShareOfFull * size;
    const bool suffers =
        isNotable(victim.refused, victim.asked) || victim.waiting > NodeLoad::longLineShare * victim.workers;
    return victim.asked >= leastTasksToJudge && takes * hogsLength <= perTask(hog.workers, hog, load) &&
           fitsAlone && suffers;
}

}  // namespace

Found starvedNeighbour(const Case& period) {
    const NodeLoad& load = period.load();
    if (load.parts.size() < 2 || !period.suffers(period.node) || period.isInCycle() ||
        period.monitor.recordedHang() != nullptr)
        return {};
    const auto hog = std::ranges::max_element(load.parts, {}, &NodeLoad::Part::workers);
    const auto victim = std::ranges::find_if(load.parts, [&](const NodeLoad::Part& part) {
        return isStarved(part, *hog, load, period.graph.sizeOf(period.node));
    });
    if (victim == load.parts.end() || hog->workers < hogsShare * load.busy) return {};

    const auto nameOfSource = [&](auto part) {
        return printable(period.graph.setup().sources[part - load.parts.begin()].name);
    };
    return {{{POOLSCOPE_WORDING(
                  "Phrase",
                  "The tasks of %1 each kept a worker for %2, and took %3 % of the workers' time. So those "
                  "of %4, which share the pool, waited for %5 on average, and %6 % were refused. Give the "
                  "slow work a small pool of its own, as a bulkhead, or a timeout."),
              {nameOfSource(hog), text(fromSeconds(perTask(hog->workers, *hog, load))),
               percent(hog->workers / load.busy), nameOfSource(victim),
               text(fromSeconds(perTask(victim->waiting, *victim, load))),
               percent(static_cast<double>(victim->refused) / static_cast<double>(victim->asked))}}}};
}

}  // namespace poolscope::rule
