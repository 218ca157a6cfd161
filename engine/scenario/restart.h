#pragma once

#include "poolscope/scenario/setup.h"

namespace poolscope {

/// Has the scenario begin with what this change sets. Its stall and its action are left out.
void beginWith(Scenario& scenario, Change change);

/// Gives a source another kind of pace at about the same load. No change can do that in mid-run.
void setPace(Scenario& scenario, std::size_t source, Pace pace);

}  // namespace poolscope
