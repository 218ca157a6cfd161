#pragma once

#include <vector>

#include "poolscope/run/world.h"

namespace poolscope {

/// Acts out a job: borrows a connection, computes, works, waits for its children, makes its calls, and gives
/// the connection back.
class ScenarioTask final : public Task {
public:
    ScenarioTask(World& world, const Job& job, TaskOptions options)
        : Task(options), m_world(world), m_job(job) {}

private:
    using Leases = std::vector<ObjectPool<Connection>::Lease>;

    // From each of these, `Completed` means that the task may go on.
    Fate run() override;
    Fate perform(const Job& job);
    Fate runStages(const Job& job, Leases& leases);
    Fate borrow(SetId set, Leases& leases);
    Fate runChildren();

    // In task_calls.cpp.
    Fate makeCalls(const Job& job);
    Fate makeCall(Job caller, const PlannedCall& call, Lot lot);
    Fate submitAndWait(const Job& caller, const PlannedCall& call, Lot lot);

    World& m_world;
    Job m_job;
};

}  // namespace poolscope
