#include <algorithm>

#include "poolscope/analysis/warnings/system_case.h"

namespace poolscope::rule {

FoundInSystem waitsOnPool(const SystemCase& period) {
    const Traffic& traffic = period.traffic;
    FoundInSystem found;
    for (PoolId pool = 0; pool < traffic.pools(); ++pool) {
        const Strain& strain = period.strains[pool];
        const double onCalls = strain.shareOn(0, traffic.pools()) - strain.shareOn(pool, pool + 1);
        const bool inKnot = period.knot && std::ranges::count(period.knot->cycle, pool) > 0;
        if (onCalls < 0.5 || inKnot || !period.suffers(pool)) continue;

        const std::vector<NodeId> chain = chainFrom(pool, period.strains);
        const NodeId last = chain.back();
        const char* wording =
            POOLSCOPE_WORDING("Phrase",
                              "The workers of %1 spent %2 % of their time waiting for calls: %3. What binds "
                              "is %4, whose size is %5, so more workers here would only wait too. Give %4 "
                              "room or quicker work, or stop waiting for it with a timeout or a fallback.");
        if (!traffic.isPool(last) && period.strains[last].isShort()) {
            wording = POOLSCOPE_WORDING("Phrase",
                                        "The workers of %1 spent %2 % of their time waiting for calls: %3. "
                                        "What binds is the %5 connections of %4, so more workers here would "
                                        "only wait too. Add connections, or hold them for less time.");
        } else if (last == pool || !period.strains[last].isShort()) {
            wording = POOLSCOPE_WORDING(
                "Phrase",
                "The workers of %1 spent %2 % of their time waiting for calls: %3. Nothing down that chain "
                "is full, so what binds is how long the calls themselves take. Make them quicker, or do not "
                "hold a worker for them. Tune shows what size would carry them as they are.");
        }
        found.push_back({pool,
                         {{wording,
                           {period.namesOf({&chain.front(), 1}), percent(onCalls), period.namesOf(chain),
                            period.namesOf({&last, 1}), text(traffic.sizeOf(last))}}},
                         {pool}});
    }
    return found;
}

}  // namespace poolscope::rule
