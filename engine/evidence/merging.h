#pragma once

#include "poolscope/evidence/found_pool.h"
#include "poolscope/evidence/thread_dump.h"

namespace poolscope::evidence {

// Several files may tell of one pool. What is read beats what is inferred, and a conflict is named.

/// Merges the entries that are the same pool. Each must have its `file`. Those that threw come first.
FoundPools merged(FoundPools pools);

/// Gives a pool what the dump shows of its workers, if it is clear which of the dump's pools it is.
void addDump(FoundPool& pool, const DumpedPools& dumped);

/// A wait for Redis says nothing of a database's connections, nor the other way round.
void dropConnectionsNotAwaited(FoundPool& pool);

/// Returns the pools that only a dump tells of, the likeliest to be at fault first.
FoundPools poolsKnownFrom(DumpedPools dumped);

}  // namespace poolscope::evidence
