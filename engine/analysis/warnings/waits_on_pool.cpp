#include <algorithm>
#include <cmath>

#include "poolscope/analysis/warnings/system_case.h"
#include "poolscope/scenario/system.h"

namespace poolscope::rule {
namespace {

/// %1 is the pool, %2 a share, %3 the chain, %4 its end, and %5 that one's size. %6 is how many workers
/// the load would keep in the pool if no call had to queue, and %7 how many it has.
const char* wordingOfChain(const SystemCase& period, const std::vector<NodeId>& chain, bool tooSmall) {
    const NodeId last = chain.back();
    if (chain.size() == 1 || !period.loads[last].isShort()) {
        return tooSmall
                   ? POOLSCOPE_WORDING(
                         "Phrase",
                         "The workers of %1 spent %2 % of their time waiting for calls: %3. Nothing down "
                         "that chain is full. This pool is too small for calls that take so long: the load "
                         "would keep %6 workers, and it has %7. Make the calls quicker, do not hold a worker "
                         "for them, or let Tune size the pools together.")
                   : POOLSCOPE_WORDING("Phrase",
                                       "The workers of %1 spent %2 % of their time waiting for calls: %3. "
                                       "Nothing down that chain is full, so what binds is how long the calls "
                                       "themselves take. Make them quicker, or do not hold a worker for "
                                       "them. Tune shows what size would carry them as they are.");
    }
    if (period.graph.isPool(last) && chain.size() == 2 && period.loads[last].refused > 0 &&
        std::ranges::count(poolAt(period.graph.setup(), static_cast<PoolId>(last)).policies,
                           PolicyKind::CallerRuns, &PolicySpec::kind) > 0)
        return POOLSCOPE_WORDING(
            "Phrase",
            "The workers of %1 spent %2 % of their time on calls: %3. %4 is full, and hands its tasks back "
            "for them to run, so this pool has to carry that work too. The load would keep %6 workers here, "
            "and there are %7. Make the calls quicker, or let Tune size the pools together.");
    if (tooSmall)
        return POOLSCOPE_WORDING(
            "Phrase",
            "The workers of %1 spent %2 % of their time waiting for calls: %3. What binds first is %4, whose "
            "size is %5. But even with room there, the load would keep %6 workers here, and there are %7. "
            "Make the calls quicker, or let Tune size the pools together.");
    if (!period.graph.isPool(last))
        return POOLSCOPE_WORDING("Phrase",
                                 "The workers of %1 spent %2 % of their time waiting for calls: %3. What "
                                 "binds is the %5 connections of %4, so more workers here would only wait "
                                 "too. Add connections, or hold them for less time.");
    return POOLSCOPE_WORDING("Phrase",
                             "The workers of %1 spent %2 % of their time waiting for calls: %3. What binds "
                             "is %4, whose size is %5, so more workers here would only wait too. Give %4 "
                             "room or quicker work, or stop waiting for it with a timeout or a fallback.");
}

}  // namespace

FoundInSystem waitsOnPool(const SystemCase& period) {
    const WaitGraph& graph = period.graph;
    FoundInSystem found;
    for (PoolId pool = 0; pool < graph.pools(); ++pool) {
        const NodeLoad& load = period.loads[pool];
        const double onCalls = load.shareOn(0, graph.pools()) - load.shareOn(pool, pool + 1);
        const bool inCycle = period.deadlock && std::ranges::count(period.deadlock->cycle, pool) > 0;
        if (onCalls < 0.5 || inCycle || !period.suffers(pool)) continue;

        const std::vector<NodeId> chain = chainFrom(pool, period.loads);
        const double held = workersHeld(graph.setup(), pool);
        found.push_back({pool,
                         {{wordingOfChain(period, chain, held > graph.sizeOf(pool)),
                           {period.namesOf({&chain.front(), 1}), percent(onCalls), period.namesOf(chain),
                            period.namesOf({&chain.back(), 1}), text(graph.sizeOf(chain.back())),
                            text(std::ceil(held)), text(graph.sizeOf(pool))}}},
                         {pool}});
    }
    return found;
}

}  // namespace poolscope::rule
