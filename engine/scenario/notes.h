#pragma once

#include "poolscope/scenario/scenario.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// What must be said with any result of this scenario, because of where its load comes from. Each is said
/// once.
std::vector<Phrase> notesOn(const Scenario& scenario);

}  // namespace poolscope
