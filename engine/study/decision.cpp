#include "poolscope/study/decision.h"

#include <algorithm>

#include "poolscope/scenario/flow.h"
#include "poolscope/study/caveats.h"
#include "poolscope/study/sizing.h"
#include "poolscope/study/verification.h"

namespace poolscope {

Decision decide(const Scenario& before, const Scenario& proposed, const Aims& aims, const Effort& given) {
    const Effort effort = effortFor(aims, proposed, given);
    Decision decision{.aims = aims,
                      .runs = isRandom(proposed) ? effort.runs : 1,
                      .before = before,
                      .proposed = proposed,
                      .figures = measure(proposed, aims, effort),
                      .doubts = doubtsFromGuesses(proposed)};
    const Setup old = initialSetup(before);
    const Setup now = initialSetup(proposed);
    decision.changesPool = old.nodes != now.nodes;
    decision.figuresBefore = decision.changesPool ? measure(before, effort) : decision.figures;
    if (canCheck(before)) decision.check = check(baseOfEvidence(before), effort.stop);
    decision.gap = obstacleToSizing(proposed, decision.check);
    if (const std::optional<Phrase> doubt = doubtFrom(decision.check))
        decision.doubts.insert(decision.doubts.begin(), *doubt);
    decision.restsOn = premisesOf(proposed, sizeChangesBetween(before, proposed), decision.check);
    std::ranges::move(doubtsAboutPauses(proposed, decision.figures), std::back_inserter(decision.doubts));
    if (aims.goals.empty() || decision.gap) return decision;

    decision.met = meets(decision.figures, aims.goals);
    decision.failsLater = decision.met && !verify(proposed, aims, effort.unwatched()).holds;
    decision.met &= !decision.failsLater;
    std::ranges::move(doubtsAbout(decision.figures, aims.goals, hasTrace(proposed) ? 1 : decision.runs),
                      std::back_inserter(decision.doubts));

    if (meetsAtThisLoad(decision.figures, aims.goals) && !proposed.sources.empty())
        decision.headroom = headroomOf(proposed, aims.goals, decision.met ? aims.headroom.value_or(0) : 0,
                                       effort.unwatched());
    return decision;
}

}  // namespace poolscope
