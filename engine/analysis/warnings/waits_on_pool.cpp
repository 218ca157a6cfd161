#include <cmath>

#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {
namespace {

/// %1 is the pool, %2 a share, %3 the chain, %4 its end, and %5 that one's size. %6 is how many workers
/// the load would keep in the pool if no call had to queue, and %7 how many it has. If the end is a
/// resource, %8 is its size in words and %9 its advice.
const char* wordingOfChain(const Case& period, const std::vector<NodeId>& chain, bool tooSmall) {
    const NodeId last = chain.back();
    if (chain.size() == 1 || !period.whole.loads[last].isShort()) {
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
    if (period.graph.isPool(last) && chain.size() == 2 && period.whole.loads[last].refused > 0 &&
        hasPolicy(period.graph.setup().nodes.pool(last).policies, PolicyKind::CallerRuns))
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
                                 "binds is %4 (%8), so more workers here would only wait too: %9.");
    return POOLSCOPE_WORDING("Phrase",
                             "The workers of %1 spent %2 % of their time waiting for calls: %3. What binds "
                             "is %4, whose size is %5, so more workers here would only wait too. Give %4 "
                             "room or quicker work, or stop waiting for it with a timeout or a fallback.");
}

}  // namespace

Found waitsOnPool(const Case& period) {
    constexpr double mostOfTheTime = 0.5;
    const WaitGraph& graph = period.graph;
    const NodeId pool = period.node;
    const double onCalls = period.load().shareOn(0, graph.pools()) - period.load().shareOn(pool, pool + 1);
    if (onCalls < mostOfTheTime || period.isInCycle() || !period.suffers(pool)) return {};

    const std::vector<NodeId> chain = chainFrom(pool, period.whole.loads);
    const double held = workersHeld(period.setup, pool);
    Phrase said{wordingOfChain(period, chain, held > graph.sizeOf(pool)),
                {period.namesOf({&chain.front(), 1}), percent(onCalls), period.namesOf(chain),
                 period.namesOf({&chain.back(), 1}), text(graph.sizeOf(chain.back())), text(std::ceil(held)),
                 text(graph.sizeOf(pool))}};
    if (!graph.isPool(chain.back())) {
        const ResourceSetup& resource = period.setup.nodes.resource(chain.back());
        said.inserts = {resource.inWords(&ResourceWords::amount), resource.inWords(&ResourceWords::advice)};
    }
    return {{.text = said, .explains = {pool}}};
}

}  // namespace poolscope::rule
