#pragma once

#include <stop_token>

#include "poolscope/analysis/warning.h"

namespace poolscope {

/// Returns the scenario with a remedy in force from the start, and again after each of its own changes. An
/// action, such as a purge, comes once, half way through.
Scenario withRemedy(Scenario scenario, Change change);

/// Simulates a warning's remedy, and tells whether it helps and does no harm. It must lose no more, and may
/// make responses slower only to lose less. That must also hold on another seed for ten times as long, if the
/// load goes on. Throws `StudyStopped`.
bool remedyHelps(const Scenario& scenario, const Warning& warning, const std::stop_token& stop = {});

/// Takes the remedy from each warning where `remedyHelps` does not hold.
void dropUnhelpfulRemedies(const Scenario& scenario, std::vector<Warning>& warnings);

}  // namespace poolscope
