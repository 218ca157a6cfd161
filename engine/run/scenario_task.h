#pragma once

#include "poolscope/run/world.h"

namespace poolscope {

/// Acts out a job: borrows a connection, computes, works, waits for its children, and gives the connection
/// back.
class ScenarioTask final : public Task {
public:
    ScenarioTask(World& world, const Job& job, TaskOptions options)
        : Task(options), m_world(world), m_job(job) {}

private:
    using Leases = std::vector<ObjectPool<Connection>::Lease>;

    Fate run() override;
    Fate runStages(Leases& leases);
    Fate borrow(Leases& leases);
    Fate runChildren();

    World& m_world;
    Job m_job;
};

}  // namespace poolscope
