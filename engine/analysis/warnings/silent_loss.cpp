#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found silentLoss(const Case& period) {
    if (period.grew(Fate::Discarded) + period.grew(Fate::Evicted) == 0) return {};
    return {{{POOLSCOPE_WORDING("Phrase",
                                "The policy discarded %1 and evicted %2 of %3 tasks, and nobody was told. "
                                "Unless this work may be lost, use a policy that rejects it or keeps it."),
              {text(period.grew(Fate::Discarded)), text(period.grew(Fate::Evicted)),
               text(period.grew(&Tally::submitted))}},
             rejectInstead()}};
}

}  // namespace poolscope::rule
