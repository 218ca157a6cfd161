#pragma once

#include "poolscope/evidence/import.h"

// These return what `poolscope import` prints. They describe the chosen one of several pools or, with no
// choice, the system if there is one.

namespace poolscope::evidence {

/// Returns a scenario that runs, with a comment on how each value is known.
std::string annotatedScenario(const Incident& incident, std::optional<std::size_t> choice);

std::string importJson(const Incident& incident, std::optional<std::size_t> choice);

}  // namespace poolscope::evidence
