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
    if (chain.size() == 1 || !period.strains[last].isShort()) {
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
    if (period.traffic.isPool(last) && chain.size() == 2 && period.strains[last].refused > 0 &&
        std::ranges::count(poolAt(period.traffic.setup(), static_cast<PoolId>(last)).policies,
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
    if (!period.traffic.isPool(last))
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
    const Traffic& traffic = period.traffic;
    FoundInSystem found;
    for (PoolId pool = 0; pool < traffic.pools(); ++pool) {
        const Strain& strain = period.strains[pool];
        const double onCalls = strain.shareOn(0, traffic.pools()) - strain.shareOn(pool, pool + 1);
        const bool inKnot = period.knot && std::ranges::count(period.knot->cycle, pool) > 0;
        if (onCalls < 0.5 || inKnot || !period.suffers(pool)) continue;

        const std::vector<NodeId> chain = chainFrom(pool, period.strains);
        const double held = workersHeld(traffic.setup(), pool);
        found.push_back({pool,
                         {{wordingOfChain(period, chain, held > traffic.sizeOf(pool)),
                           {period.namesOf({&chain.front(), 1}), percent(onCalls), period.namesOf(chain),
                            period.namesOf({&chain.back(), 1}), text(traffic.sizeOf(chain.back())),
                            text(std::ceil(held)), text(traffic.sizeOf(pool))}}},
                         {pool}});
    }
    return found;
}

}  // namespace poolscope::rule
