#pragma once

#include "poolscope/scenario/scenario.h"
#include "poolscope/study/goal.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// Returns what must be said with any study of this scenario.
std::vector<Phrase> caveatsOn(const Scenario& scenario, int runs);

/// Returns what an answer for this scenario takes for granted.
std::vector<Phrase> assumptionsOf(const Scenario& scenario);

/// Returns the guesses that a size for this scenario rests on, and what would settle each.
std::vector<Phrase> doubtsFromGuesses(const Scenario& scenario);

/// Says what the goals leave unguarded, and in which ways these runs were too short to support them.
std::vector<Phrase> doubtsAbout(const Row& row, const Goals& goals, int runs);

/// Returns the queue that a recorded pool needs for a pause of its JVM, if its own is much shorter.
std::optional<int> queueForPause(const Scenario& answer, const Row& row, NodeId pool);

/// Warns of a recorded service's queues that have no room for a pause of its JVM, which a replay never makes.
std::vector<Phrase> doubtsAboutPauses(const Scenario& answer, const Row& row);

}  // namespace poolscope
