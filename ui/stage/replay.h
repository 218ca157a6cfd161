#pragma once

#include "poolscope/analysis/chronicle.h"
#include "poolscope/events/feed.h"
#include "poolscope/ui/stage/animator.h"

namespace poolscope::ui {

/// A run on the virtual clock, or a recording, with its animation. Nobody changes or rewinds it.
class Replay {
public:
    explicit Replay(const Scenario& played, int threadLimit = limit::virtualThreads,
                    const Folds& folds = {.moments = true});

    /// Returns false if the deadline came first.
    bool advanceTo(Instant target, Deadline deadline = noDeadline);
    /// Returns when something next happens, or `endless`.
    Instant nextMoment() const { return m_feed->pacing()->nextMoment(); }
    bool isReal() const { return m_feed->isReal(); }
    bool halted() const { return m_feed->limitReached() != Limit::None; }

    /// Returns the snapshot of the pool that is animated. In a system, `moment.snapshot` is the end-to-end
    /// one.
    const Snapshot& staged() const { return chronicle.staged().snapshot; }

    Chronicle chronicle;
    const Moment& moment = chronicle.shown();
    const Scenario scenario;
    Animator animator;

private:
    std::unique_ptr<Feed> m_feed;
};

}  // namespace poolscope::ui
