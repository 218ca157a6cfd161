#pragma once

#include "poolscope/evidence/found_pool.h"

namespace poolscope::evidence {

/// A made-up overload exceeds what can be served by at least this share of it.
inline constexpr double overloadMargin = 0.3;

/// Returns how many workers the pool may have, or enough to watch if it has no limit.
int workersOf(const FoundPool& pool);

/// Returns the pool under more than it can do or, as far as its metrics give one, under their load.
Scenario withGuessedLoad(const FoundPool& pool);

}  // namespace poolscope::evidence
