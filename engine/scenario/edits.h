#pragma once

#include "poolscope/scenario/setup.h"

namespace poolscope {

/// Makes the scenario begin with what this change sets. The change's stall and action are left out.
void beginWith(Scenario& scenario, Change change);

/// Gives a source another kind of pace at about the same load. No change can do that in mid-run.
/// Nothing can be made a trace.
void setPace(Scenario& scenario, std::size_t source, Pace pace);

/// Returns a distribution with the median and the p99 of a trace's durations.
Distribution likeTrace(const Trace& trace);

/// Adds a light source with a name of its own.
void addSource(Scenario& scenario);

/// Removes one of several sources, and whatever the changes meant for it.
void removeSource(Scenario& scenario, std::size_t source);

/// Keeps the scenario's own changes possible after its opening settings have moved.
void reconcileChanges(Scenario& scenario);

/// Removes the changes that no longer do anything.
void dropEmptyChanges(Scenario& scenario);

/// Keeps only what the changes do to the pool, the connections and the machine.
void dropLoadChanges(Scenario& scenario);

/// Returns a scenario's opening pool, connections and machine, with a trace for their whole load. Its tasks
/// have the callers, the pool, the connections and the calls that the first source's did.
Scenario withOnlyTrace(const Scenario& scenario, TraceKeys trace);

/// Puts the load of one scenario on the pool of `other`, with the changes that `other` makes to it. If only
/// `other` has connections, every task holds one. In a system, pools and resources are matched by name.
Scenario withPoolOf(Scenario load, const Scenario& other);

/// Returns the same load, `factor` times as heavy, which must be above zero. Rates and counts grow, gaps
/// shrink, a closed loop gets more callers, and a trace plays faster. `[[task]]` entries stay as they are.
Scenario withLoadScaled(Scenario scenario, double factor);

}  // namespace poolscope
