#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {
namespace {

/// Returns a pool in whose queue the holders of these connections wait, or `noNode`.
NodeId lineOfHolders(const Case& period) {
    const std::vector<NodeLoad>& loads = period.whole.loads;
    for (const NodeId holder : period.heldUp()) {
        for (NodeId called = 0; called < period.graph.pools(); ++called) {
            const bool waits = loads[holder].waitsOn[called] * 2 >= period.load().lentInCalls;
            if (called != holder && waits && loads[called].hasLine()) return called;
        }
    }
    return noNode;
}

}  // namespace

Found holdsConnection(const Case& period) {
    const NodeLoad& load = period.load();
    if (period.resource().kind != ResourceKind::Connections || period.isInCycle() || !period.runsShort() ||
        !load.isMostlyHeldInCalls())
        return {};
    Phrase said{POOLSCOPE_WORDING("Phrase",
                                  "The %1 connections ran short, yet for %2 % of the time that they were "
                                  "lent, their tasks were in a call. Give the connection back before the "
                                  "call: end the transaction first, or make the call after it."),
                {text(period.graph.sizeOf(period.node)), percent(load.lentInCalls / load.busy)}};
    if (const NodeId called = lineOfHolders(period); called != noNode)
        said = {POOLSCOPE_WORDING("Phrase",
                                  "The %1 connections ran short, yet for %2 % of the time that they were "
                                  "lent, their tasks were in a call. Those calls queue at %3, so mend "
                                  "that first. Then give the connection back before the call."),
                {said.arguments[0], said.arguments[1], period.namesOf({&called, 1})}};
    return {{.text = said, .explains = period.heldUp()}};
}

}  // namespace poolscope::rule
