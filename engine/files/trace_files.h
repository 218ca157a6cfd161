#pragma once

#include "poolscope/scenario/scenario.h"

namespace poolscope {

std::vector<std::string> traceFilesOf(const Scenario& scenario);

// A picture or a page is passed on, so it names no folder of the machine that made it. It has only its
// traces' names and hashes.

/// Returns the scenario as a picture stores it.
Scenario withPortableTraces(Scenario scenario);

/// Points each trace that has a hash at the file with that hash, and then takes the hash out. It looks at
/// the files that the scenario names, and then at the others in `folder`.
/// Throws `ScenarioError`, with `Problem::TraceMissing` if there is no such file.
void findHashedTraces(Scenario& scenario, const std::string& folder);

/// Gives this file to each trace that has its hash. Returns false if none has.
bool offerTraceFile(Scenario& scenario, const std::string& path);

}  // namespace poolscope
