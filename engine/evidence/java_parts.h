#pragma once

#include "poolscope/evidence/found_pool.h"
#include "poolscope/evidence/java_values.h"

// The objects that Java code hands to a pool.

namespace poolscope::evidence {

void takeQueue(FoundPool& pool, const JavaValues& java, Range queue);

/// Unless it is one of the JDK's, this is a guess from what its code does.
void takeHandler(FoundPool& pool, const JavaValues& java, Range handler);

/// A constructor's sixth argument is either this or a handler.
bool isThreadFactory(const JavaValues& java, Range argument);

}  // namespace poolscope::evidence
