#pragma once

#include "poolscope/exchange/import.h"

// What `poolscope import` prints of the chosen one of several pools.

namespace poolscope::exchange {

/// A scenario that runs, with a comment on how each value is known.
std::string annotatedScenario(const Incident& incident, std::size_t chosen);

std::string importJson(const Incident& incident, std::size_t chosen);

}  // namespace poolscope::exchange
