#pragma once

#include "poolscope/scenario/scenario.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// What must be said with any result of this scenario, because of where its load comes from. Each is said
/// once.
std::vector<Phrase> notesOn(const Scenario& scenario);

/// The same for a scenario that `isAsRecorded`, where nothing is replayed.
std::vector<Phrase> notesOnWhatHappened(const Scenario& scenario);

/// The note for a trace that `isTakenOnTrust`.
Phrase noteOnTrust(const TraceKeys& keys);

}  // namespace poolscope
