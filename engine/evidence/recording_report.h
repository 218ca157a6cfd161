#pragma once

#include "poolscope/scenario/scenario.h"

// What `import` prints for the scenario of a recording.
namespace poolscope::evidence {

/// As TOML, after comments on what the recording lacks.
std::string annotatedRecording(const Scenario& scenario);

std::string recordingJson(const Scenario& scenario);

}  // namespace poolscope::evidence
