#pragma once

#include "poolscope/pool/task.h"
#include "poolscope/run/job.h"

namespace poolscope {

class World;

/// A task of a scenario or of a recording. It compiles its job, and runs that program.
class ScenarioTask final : public Task {
public:
    ScenarioTask(World& world, const Job& job, TaskOptions options)
        : Task(options), m_world(world), m_job(job) {}

private:
    Fate run() override;

    World& m_world;
    Job m_job;
};

}  // namespace poolscope
