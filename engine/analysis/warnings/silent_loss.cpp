#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

Found silentLoss(const Case& run) {
    if (run.grew(Fate::Discarded) + run.grew(Fate::Evicted) == 0) return {};
    return {{{POOLSCOPE_WORDING("Phrase",
                                "The policy discarded %1 and evicted %2 of %3 tasks, and nobody was told. "
                                "Unless this work may be lost, use a policy that rejects it or keeps it."),
              {text(run.grew(Fate::Discarded)), text(run.grew(Fate::Evicted)),
               text(run.grew(&Tally::submitted))}},
             rejectInstead()}};
}

}  // namespace poolscope::rule
