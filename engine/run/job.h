#pragma once

#include "poolscope/events/event.h"
#include "poolscope/run/call_book.h"
#include "poolscope/run/random.h"
#include "poolscope/scenario/setup.h"

namespace poolscope {

/// What one task or step does, and how its caller treats it, with every random value already drawn.
struct Job {
    Span work{};
    Span cpu{};
    Span lead{};  // The task works this long before it borrows a connection.
    Span wait = noWait;
    const CallPlan* calls = nullptr;
    const ScriptPlan* scripts = nullptr;  // This is set if the job has recorded operations to replay.
    DrawSeed seed;                        // The random draws of the job's calls come from this.
    GroupId group = 0;
    Script script;
    int connections = 0;
    int priority = 0;
    int children = 0;
    int retries = 0;
    NodeId pool = 0;
    NodeId set = noNode;
    NodeId holds = noNode;
    NodeId service = noNode;
    OnTimeout onTimeout = OnTimeout::Interrupt;
    bool interruptible = true;
    bool leaks = false;
    bool fails = false;
    bool workIsTraced = false;
    bool again = false;      // It is part of a retry.
    bool isEarlier = false;  // It is from before a recording began, and so is in no total.
    bool inMonitor = false;
    bool managed = false;
    bool isBare = false;
    bool isFork = false;
    bool failsAtEnd = false;  // Unlike `fails`, this comes after its calls.
};

/// Returns the job for traits that leave nothing to chance, such as those of a `[[task]]`.
Job plainJob(const Traits& traits, GroupId group);

/// Returns a job with its own draws, which come from the seed.
Job drawnJob(const Traits& traits, GroupId group, DrawSeed seed);

/// Returns the job of one of the tasks of a call, or of a step. It is the same on every try.
Job calledJob(const Job& caller, const PlannedCall& call, DrawSeed seed);

Job childJob(const Job& parent);

/// Makes a job do what a recorded task did. Unless `workIsTraced`, its own work replaces that task's.
void giveScript(Job& job, const ScriptPlan& plan, CallId call, Script script, bool workIsTraced);

/// Draws a source's jobs. The nth job is the same whatever the pool did with the others.
class JobStream {
public:
    JobStream(std::int64_t seed, GroupId source, CallBook& book, const Load& load);

    /// Plans the jobs that are drawn from now on. Earlier jobs keep their plan.
    void planFor(const Load& load);

    /// Makes `job` the next one. If the load has a trace, that is the request in this row of it. Drawing in
    /// place saves a copy, and about 2 % of a run's time.
    void draw(const Load& load, std::size_t row, Job& job);

private:
    void followTrace(const Load& load, const Trace& trace, std::size_t row, Job& job);

    GroupId m_source;
    Random m_work;
    Random m_cpu;
    Random m_leaks;
    Random m_failures;
    CallBook& m_book;
    Job m_undrawn;  // This holds what all the stream's jobs have in common.
    const ScriptPlan* m_scripts = nullptr;
    DrawSeed m_seeds;
    std::uint64_t m_drawn = 0;
};

}  // namespace poolscope
