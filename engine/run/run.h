#pragma once

#include <memory>

#include "poolscope/run/journal.h"
#include "poolscope/run/replay_options.h"

namespace poolscope {

/// Plays a valid scenario on a real executor. Its owner paces the runtime, which must be fresh, and calls
/// everything here from that one thread. Destroying it abandons the runtime, without waiting for any work.
class Run {
public:
    Run(PacedRuntime& runtime, Scenario scenario, EventSink sink, Delivery delivery,
        const ReplayOptions& replay = {});
    ~Run();
    Run(const Run&) = delete;
    Run& operator=(const Run&) = delete;

    /// Advances to the scenario's duration or, without one, until nothing can move any more.
    void playToEnd();

    /// Hands the sink the events so far, and returns the time up to which it has them all.
    Instant flush(Deadline deadline = noDeadline);

    /// Makes a change at the next free microsecond, which it returns. The present instant may have settled
    /// already, and a replay could not put a change after that.
    Instant post(Change change);
    Instant post(TaskEntry task, int count);

    /// Returns the scenario with everything that was posted. Playing it repeats this run.
    Scenario recorded() const;

    /// Returns the limit that has halted the run, if any.
    Limit limitReached() const;

private:
    struct Parts;

    std::unique_ptr<Parts> m_parts;
};

}  // namespace poolscope
