#include "poolscope/analysis/warnings/system_case.h"

namespace poolscope::rule {
namespace {

/// A pool in whose line the holders of these connections stand, or `noNode`.
NodeId lineOfHolders(const SystemCase& period, NodeId set) {
    for (const PoolId holder : period.heldUpBy(set)) {
        for (NodeId called = 0; called < period.graph.pools(); ++called) {
            const bool waits = period.loads[holder].waitsOn[called] >= 0.5 * period.loads[set].lentInCalls;
            if (called != holder && waits && period.loads[called].hasLine()) return called;
        }
    }
    return noNode;
}

}  // namespace

FoundInSystem holdsConnection(const SystemCase& period) {
    FoundInSystem found;
    for (NodeId set = period.graph.pools(); set < std::ssize(period.loads); ++set) {
        const NodeLoad& load = period.loads[set];
        if (!period.runsShort(set) || load.busy <= 0 || load.lentInCalls < 0.5 * load.busy) continue;
        Phrase said{POOLSCOPE_WORDING("Phrase",
                                      "The %1 connections ran short, yet for %2 % of the time that they were "
                                      "lent, their tasks were in a call. Give the connection back before the "
                                      "call: end the transaction first, or make the call after it."),
                    {text(period.graph.sizeOf(set)), percent(load.lentInCalls / load.busy)}};
        if (const NodeId called = lineOfHolders(period, set); called != noNode)
            said = {POOLSCOPE_WORDING("Phrase",
                                      "The %1 connections ran short, yet for %2 % of the time that they were "
                                      "lent, their tasks were in a call. Those calls queue at %3, so mend "
                                      "that first. Then give the connection back before the call."),
                    {said.arguments[0], said.arguments[1], period.namesOf({&called, 1})}};
        found.push_back({set, {said}, period.heldUpBy(set)});
    }
    return found;
}

}  // namespace poolscope::rule
