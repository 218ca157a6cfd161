#pragma once

#include "poolscope/evidence/import.h"

// What `poolscope import` prints: of the chosen one of several pools or, with no choice, of the system if
// there is one.

namespace poolscope::evidence {

/// A scenario that runs, with a comment on how each value is known.
std::string annotatedScenario(const Incident& incident, std::optional<std::size_t> choice);

std::string importJson(const Incident& incident, std::optional<std::size_t> choice);

}  // namespace poolscope::evidence
