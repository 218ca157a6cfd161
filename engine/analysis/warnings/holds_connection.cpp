#include "poolscope/analysis/warnings/system_case.h"

namespace poolscope::rule {

FoundInSystem holdsConnection(const SystemCase& period) {
    FoundInSystem found;
    for (NodeId set = period.traffic.pools(); set < std::ssize(period.strains); ++set) {
        const Strain& strain = period.strains[set];
        if (!period.runsShort(set) || strain.busy <= 0 || strain.lentInCalls < 0.5 * strain.busy) continue;
        found.push_back(
            {set,
             {{POOLSCOPE_WORDING("Phrase",
                                 "The %1 connections ran short, yet for %2 % of the time that they were "
                                 "lent, their tasks were in a call. Give the connection back before the "
                                 "call: end the transaction first, or make the call after it."),
               {text(period.traffic.sizeOf(set)), percent(strain.lentInCalls / strain.busy)}}},
             period.heldUpBy(set)});
    }
    return found;
}

}  // namespace poolscope::rule
