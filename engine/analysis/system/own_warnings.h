#pragma once

#include "poolscope/analysis/system/system_statistics.h"

namespace poolscope {

/// A rule for one pool sees only that pool. This corrects its warning for the rest of the system, given what
/// was found `between` the pools. False if it does not stand.
bool fitIntoSystem(Warning& own, PoolId pool, const SystemStatistics& system,
                   const std::vector<Warning>& between);

}  // namespace poolscope
