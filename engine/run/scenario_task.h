#pragma once

#include <vector>

#include <boost/container/small_vector.hpp>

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
    using Futures = boost::container::small_vector<FutureBase, 1>;

    // From each of these, `Completed` means that the task may go on.
    Fate run() override;
    Fate onlyWork();
    Fate perform(const Job& job);
    Fate runStages(const Job& job, Leases& leases);
    Fate borrow(SetId set, Leases& leases);
    Fate runChildren();

    // In task_calls.cpp.
    Fate makeCalls(const Job& job);
    Fate makeCall(Job caller, const PlannedCall& call, DrawSeed seed);
    bool submit(const Job& job, const PlannedCall& call, Futures& futures);
    Fate await(const Job& caller, const PlannedCall& call, const Futures& futures);
    CallEnd endTry(const PlannedCall& call, Fate fate, bool isLast);
    Fate fateOfRefusedCall(const Job& caller);
    Fate submitAndWait(const Job& caller, const PlannedCall& call, DrawSeed seed);

    // In task_script.cpp.
    class Actor;
    Fate act(const Job& job);

    World& m_world;
    Job m_job;
};

}  // namespace poolscope
