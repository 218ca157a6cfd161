#pragma once

#include "poolscope/evidence/found_pool.h"
#include "poolscope/evidence/java_values.h"

// These functions read the objects that Java code hands to a pool.

namespace poolscope::evidence {

void takeQueue(FoundPool& pool, const JavaValues& java, Range queue);

/// Sets the pool's policy. Unless the handler is one of the JDK's, that is a guess from what its code does.
void takeHandler(FoundPool& pool, const JavaValues& java, Range handler);

/// A constructor's sixth argument is either a thread factory or a handler.
bool isThreadFactory(const JavaValues& java, Range argument);

}  // namespace poolscope::evidence
