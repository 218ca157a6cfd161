#pragma once

#include "poolscope/events/event.h"
#include "poolscope/run/random.h"
#include "poolscope/scenario/setup.h"
#include "poolscope/scenario/traces.h"

namespace poolscope {

/// What one task does, and how its caller treats it, with every draw made.
struct Job {
    Span work{};
    Span cpu{};
    Span lead{};  // of work before it borrows a connection
    Span wait = noWait;
    GroupId group = 0;
    int connections = 0;
    int priority = 0;
    int children = 0;
    int retries = 0;
    OnTimeout onTimeout = OnTimeout::Interrupt;
    bool interruptible = true;
    bool leaks = false;
    bool fails = false;
};

/// The job of traits that leave nothing to chance, as those of a `[[task]]`.
Job plainJob(const Traits& traits, GroupId group);

/// Draws a source's jobs. The nth is the same whatever the pool did with the others.
class JobStream {
public:
    JobStream(std::int64_t seed, GroupId source);

    Job next(const Load& load);
    /// The job of one of the load's trace's requests.
    Job next(const Load& load, const Trace& trace, const Request& request);

private:
    GroupId m_source;
    Random m_work;
    Random m_cpu;
    Random m_leaks;
    Random m_failures;
};

}  // namespace poolscope
