#pragma once

#include "poolscope/scenario/phrase.h"
#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// What must be said with any result of this scenario, because of where its load comes from. Each is said
/// once.
std::vector<Phrase> notesOn(const Scenario& scenario);

}  // namespace poolscope
