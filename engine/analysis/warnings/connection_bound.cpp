#include <cmath>

#include "poolscope/analysis/warnings/remedies.h"
#include "poolscope/analysis/warnings/system_case.h"
#include "poolscope/scenario/visits.h"

namespace poolscope::rule {

namespace {

/// How many connections there were while they were shortest, which a change may have altered since.
int scarcestSize(const Case& period) {
    std::pair worst(0.0, 0);
    for (const auto& [size, shortage] : period.now.shortageAtSize) {
        const auto before = period.earlier.shortageAtSize.find(size);
        worst = std::max(
            worst, {shortage - (before != period.earlier.shortageAtSize.end() ? before->second : 0), size});
    }
    return worst.second;
}

/// Only a thread can hold a connection, so any beyond this many would lie idle.
double mostBorrowed(const WaitGraph& graph, NodeId set) {
    std::vector<int> each(graph.pools());
    for (const Load& visit : visitsOf(graph.setup())) {
        if (visit.traits.connectionSet == graph.setOf(set)) each[visit.pool] += visit.traits.connections;
    }
    double most = 0;
    for (PoolId pool = 0; pool < graph.pools(); ++pool)
        most += static_cast<double>(each[pool]) * graph.sizeOf(pool);
    return most;
}

/// %1 is the share of the workers' time that went on waiting, %2 the connections, and %3 the failed tasks.
const char* wordingFor(const Case& period, double share, bool workersToo) {
    if (period.lockedEachOther())
        return POOLSCOPE_WORDING("Phrase",
                                 "Tasks hold a connection while they wait for another, so they lock each "
                                 "other out of the %2 until one gives up, as %3 did. Use one connection a "
                                 "task, or have more connections than workers.");
    if (share < 0.05)
        return POOLSCOPE_WORDING("Phrase",
                                 "%3 tasks failed because none of the %2 connections came free in time. Add "
                                 "connections, hold them for less time, or let tasks wait longer for one.");
    if (workersToo)
        return POOLSCOPE_WORDING(
            "Phrase",
            "Workers spent %1 % of their time waiting for one of the %2 connections. This load needs more of "
            "both: add connections along with workers, or hold them for less time.");
    if (period.grew(&Evidence::borrowsFailed) == 0)
        return POOLSCOPE_WORDING("Phrase",
                                 "Workers spent %1 % of their time waiting for one of the %2 connections. "
                                 "More workers would not help: add connections, or hold them for less time.");
    return POOLSCOPE_WORDING(
        "Phrase",
        "Workers spent %1 % of their time waiting for one of the %2 connections, and %3 tasks never got one. "
        "More workers would not help: add connections, or hold them for less time.");
}

}  // namespace

Found connectionBound(const Case& period) {
    if (!period.setup.connections || period.condition.deadlockedBorrowers > 0) return {};
    const double waiting = period.mean(&Evidence::borrowersWaiting);
    const double share = std::min(waiting / std::max(period.mean(&Evidence::workersBusy), 1e-9), 1.0);
    const std::int64_t failed = period.grew(&Evidence::borrowsFailed);
    const bool didHarm =
        period.scope != Scope::Stretch || period.grew(&Evidence::refused) + period.grew(&Tally::lost) > 0;
    if ((failed == 0 && (share < 0.3 || waiting < 0.5)) || !didHarm) return {};

    const int size = scarcestSize(period);
    const std::string percent = text(std::round(share * 100));
    if (period.condition.leaked > 0) {
        return {{{POOLSCOPE_WORDING(
                      "Phrase",
                      "%1 of the %2 connections have leaked. Workers spent %3 % of their time waiting for "
                      "one, and %4 tasks never got one. Mend the leak: more connections only put this off."),
                  {text(period.condition.leaked), text(size), percent, text(failed)}}}};
    }
    if (period.hung()) return {};  // on the connections, so that more of them would hang too

    Demand demand = period.meanDemand();
    const bool stalled = demand.connections < 0.7 * size && period.connectionsWereHeldUp();
    if (stalled || demand.cores > period.setup.cores)
        return {};  // which keeps the connections from coming back

    demand.connections = std::max(demand.connections, size * 1.2);
    demand.mostHeld = std::max(demand.mostHeld, 1);
    const std::optional<Remedy> remedy = roomFor(demand, period.setup);
    const bool workersToo = demand.workers > period.mean(&Evidence::workersUsable) ||
                            (remedy && remedy->change.pool.settings.core);
    return {{{wordingFor(period, share, workersToo), {percent, text(size), text(failed)}}, remedy}};
}

FoundInSystem connectionBoundInSystem(const SystemCase& period) {
    const WaitGraph& graph = period.graph;
    FoundInSystem found;
    for (NodeId set = graph.pools(); set < std::ssize(period.loads); ++set) {
        if (!period.runsShort(set)) continue;
        const NodeLoad& load = period.loads[set];
        const int size = graph.sizeOf(set);
        const double asked = std::max(static_cast<double>(load.asked), 1.0);
        const Span waited = fromSeconds(load.waiting * load.seconds / asked);
        if (const int leaked = graph.nodes()[set].leaked; leaked > 0) {
            found.push_back(
                {set,
                 {{POOLSCOPE_WORDING("Phrase",
                                     "%1 of the %2 connections have leaked, and tasks go without. Mend the "
                                     "leak: more connections only put this off."),
                   {text(leaked), text(size)}}},
                 period.heldUpBy(set)});
            continue;
        }
        if (period.isOnlyStalled(set)) continue;
        const double needed = connectionsNeeded(graph.setup(), graph.setOf(set));
        const int enough = sizeFor(
            std::min(std::max(needed, size * 1.2) * spare, std::max(mostBorrowed(graph, set), size + 1.0)));
        found.push_back(
            {set,
             {{load.refused == 0
                   ? POOLSCOPE_WORDING("Phrase",
                                       "Tasks waited for %1 on average for one of the %2 connections. More "
                                       "workers would not help: add connections, or hold them for less time.")
                   : POOLSCOPE_WORDING(
                         "Phrase",
                         "Tasks waited for %1 on average for one of the %2 connections, and %3 never got "
                         "one. More "
                         "workers would not help: add connections, or hold them for less time."),
               {text(waited), text(size), text(load.refused)}},
              Remedy{{POOLSCOPE_WORDING("Phrase", "Try %1 connections"), {text(enough)}},
                     {.connections = ConnectionKeys{.size = enough, .name = graph.nameOf(set)}}}},
             period.heldUpBy(set)});
    }
    return found;
}

}  // namespace poolscope::rule
