#pragma once

#include "poolscope/evidence/found_pool.h"

namespace poolscope::evidence {

/// A made-up overload exceeds what can be served by at least this share of it.
inline constexpr double overloadMargin = 0.3;

/// Returns the pool under a load that is made up to show it failing: more than it can do or, for a pool that
/// had been shut down, a light load and a shutdown.
Scenario withGuessedLoad(const FoundPool& pool);

}  // namespace poolscope::evidence
