#pragma once

#include <string>

#include "poolscope/scenario/system.h"

// Edits to the shape of a system. Each keeps every name that refers to a pool or a set in step.

namespace poolscope {

// These two make up a name of its own, and return it.
std::string addPool(Scenario& scenario);
std::string addResource(Scenario& scenario, ResourceKind kind);

/// The first task of each source that comes to `from` then calls `to`, and waits for it. False if none comes.
bool addCall(Scenario& scenario, const std::string& from, const std::string& to);

/// With the calls that those lead to.
void removeCalls(Scenario& scenario, const std::string& from, const std::string& to);

void setOnFailure(Scenario& scenario, const std::string& from, const std::string& to, OnFailure onFailure);

/// Has each task of the pool use the resource. Returns false if no task comes to that pool.
bool useResource(Scenario& scenario, const std::string& pool, const std::string& resource);
/// An empty `pool` means all of them.
void stopUsing(Scenario& scenario, const std::string& pool, const std::string& resource);

/// "DB" becomes "db", where only one pool or set is called anything like it.
void respellNames(Scenario& scenario);

void renamePool(Scenario& scenario, const std::string& name, const std::string& newName);
void renameResource(Scenario& scenario, const std::string& name, const std::string& newName);

/// One of several. Its sources go to the first that is left.
void removePool(Scenario& scenario, const std::string& name);
void removeResource(Scenario& scenario, const std::string& name);

/// Calls as they stand in a run, as a file would have them.
std::vector<CallEntry> entriesOf(const Calls& calls, const Setup& setup);

}  // namespace poolscope
