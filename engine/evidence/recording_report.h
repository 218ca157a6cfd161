#pragma once

#include "poolscope/scenario/scenario.h"

// These return what `import` prints for the scenario of a recording.
namespace poolscope::evidence {

/// Returns the scenario as TOML, after comments on what the recording lacks.
std::string annotatedRecording(const Scenario& scenario);

std::string recordingJson(const Scenario& scenario);

}  // namespace poolscope::evidence
