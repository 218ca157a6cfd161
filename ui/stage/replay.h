#pragma once

#include "poolscope/analysis/history.h"
#include "poolscope/run/run.h"
#include "poolscope/runtime/virtual_runtime.h"
#include "poolscope/ui/stage/animator.h"

namespace poolscope::ui {

/// A run on the virtual clock that nobody changes or rewinds, and its animation.
class Replay {
public:
    /// `after` sees each event once the moment has taken it in.
    explicit Replay(Scenario played, int threadLimit = limit::virtualThreads,
                    std::function<void(const RunEvent&, const Snapshot&)> after = {});

    void advanceTo(Instant target);
    bool halted() const { return m_runtime.halted(); }

    const Scenario scenario;
    Moment moment;
    Animator animator;

private:
    VirtualRuntime m_runtime;
    Run m_run;
};

}  // namespace poolscope::ui
