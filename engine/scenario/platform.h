#pragma once

#include "poolscope/scenario/setup.h"
#include "poolscope/text/phrase.h"

// These functions are about what a run's executors are made from: their kinds, the machine and the JDK.

namespace poolscope {

/// A scenario that needs to know its cores, and does not say, is guessed to have this many.
inline constexpr int usualCores = 4;

/// Returns the pool with the settings of the thread pool that is most like it. Whatever asks only how many
/// tasks a pool can run at once, and how many may queue, can then treat every kind alike.
PoolSetup withEquivalentSettings(PoolSetup pool, int java);

/// Tells whether each task of this pool gets a thread of its own.
bool hasThreadPerTask(const PoolSetup& pool);

/// Tells whether any pool behaves differently from one JDK to another.
bool dependsOnJava(const Setup& setup);

/// Tells whether any task is said to need a core.
bool computes(const Setup& setup);

/// Says what a run on virtual threads takes for granted, where the setup is silent about it.
std::vector<Phrase> unknownsOfVirtualThreads(const Setup& setup);

/// Tells whether Java could make this change only by starting again.
bool needsRestart(const Change& change, const Setup& setup);

/// Leaves a change only what can happen in mid-run.
void dropRestartKeys(Change& change);

/// Says what a change of size means for this kind of pool, and drops the keys that the kind lacks.
/// Returns false if something was dropped.
bool fitToKind(PoolKeys& keys, PoolKind kind);

/// Makes a pool one of another kind, with about as many workers. A pool that becomes scheduled gets no jobs,
/// and one that stops being so loses them.
void setKind(Scenario& scenario, NodeId pool, PoolKind kind);

/// Drops the jobs that have no scheduled pool, and gives the machine what its pools need: a JDK that has
/// them, and a guess at the cores.
void reconcileKinds(Scenario& scenario);

/// Adds a periodic job with a name of its own to a scheduled pool.
void addJob(Scenario& scenario, NodeId pool);
void removeJob(Scenario& scenario, const std::string& name);
void editJob(Scenario& scenario, const JobKeys& keys);

}  // namespace poolscope
