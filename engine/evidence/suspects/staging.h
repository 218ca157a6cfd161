#pragma once

#include "poolscope/evidence/guessed_load.h"

// These functions make the parts of the scenarios that act out the suspects.

namespace poolscope::evidence::suspect {

/// Each task of such a scenario takes about this long, which the eye can follow.
inline constexpr double secondsOfWork = 0.25;

/// Returns the pool with no connections, for a cause that has nothing to do with them.
FoundPool withoutConnections(FoundPool pool);

/// Returns the pool with enough workers for a line of them to form.
FoundPool withSeveralWorkers(FoundPool pool);

/// Returns the pool with connections that are fewer than its workers. What it lacks is guessed.
FoundPool withConnections(FoundPool pool);

/// Returns the pool under one source that would keep this many workers busy. Its tasks each hold a
/// connection, if the pool has any.
Scenario underLoad(const FoundPool& pool, double busyWorkers);

/// Returns the load, in workers, that overruns a limit of this size and then fills the pool within seconds.
double overrunning(int size, const FoundPool& pool);

/// Returns the pool under a load that overruns its connections. What it lacks is guessed.
Scenario overrunningConnections(const FoundPool& given);

/// Adds a resource, and returns its name. A size of 0 is for a kind that has none.
std::string addResource(Scenario& scenario, ResourceKind kind, const std::string& name, int size = 0);

/// Adds a source that sends this many of the first source's tasks at once.
void addBurst(Scenario& scenario, Instant at, std::int64_t tasks);

/// Returns the pool under a light load, with this many tasks at once after ten seconds.
Scenario underBurst(const FoundPool& pool, std::int64_t tasks);

}  // namespace poolscope::evidence::suspect
