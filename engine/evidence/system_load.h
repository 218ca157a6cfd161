#pragma once

#include "poolscope/evidence/found_system.h"

namespace poolscope::evidence {

struct SystemReproduction {
    Scenario scenario;
    std::vector<Phrase> notes;
};

/// Returns the system under its load test or, with none, under a load made up to jam it at its suspect.
SystemReproduction reproduce(const FoundSystem& system, const std::optional<TraceKeys>& loadTest);

}  // namespace poolscope::evidence
