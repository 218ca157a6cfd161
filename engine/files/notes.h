#pragma once

#include "poolscope/scenario/scenario.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// Returns what must be said with any result of this scenario, because of where its load comes from. No note
/// comes twice.
std::vector<Phrase> notesOn(const Scenario& scenario);

/// Returns those notes for a scenario that `isAsRecorded`, where nothing is replayed.
std::vector<Phrase> notesOnWhatHappened(const Scenario& scenario);

/// Returns the note for a trace that `isTakenOnTrust`.
Phrase noteOnTrust(const TraceKeys& keys);

}  // namespace poolscope
