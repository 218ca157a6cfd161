#pragma once

#include "poolscope/ui/study/checker.h"
#include "poolscope/ui/study/lineup.h"
#include "poolscope/ui/study/run_plan.h"
#include "poolscope/ui/study/sweep.h"
#include "poolscope/ui/study/tuner.h"

namespace poolscope::ui {

/// Returns the pool that is most loaded or, if a resource is more so, the first pool that uses that.
NodeId poolAtFault(const Setup& setup);

/// Returns an axis of five policies for the pool that `poolAtFault` picks.
Axis fivePolicies(const Scenario& scenario);

/// The studies of whatever the player has open. They outlast the pages that show them, and end with the
/// scenario.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Player& playing);

    /// Plays the present scenario with these values for the whole run.
    void play(const Combination& set);

    /// Plays the present scenario side by side with these values or, with none, beside the baseline. Throws
    /// as `contendersFor` does.
    void lineUp(const std::optional<Axis>& axis);

    /// Repeats the last `lineUp` if the scenario has changed since. The first lineup is of the five policies.
    void refreshLineup();

    /// These return whether the lineup, or the sweep, was made from what the window is playing now.
    bool lineupIsCurrent() const;
    bool sweepIsCurrent() const;

    Player& player;
    RunPlan plan;
    Lineup lineup;
    Sweeper sweeper;
    Tuner tuner;
    Checker checker;  // This checks the baseline's pool, which is the one that was tested.
    Checker whatIf{Checker::Question::WhatIf};
    Scenario baseline;      // This is the scenario as it was opened, until the user pins another.
    bool sweeping = false;  // If false, the Compare page shows pools side by side.

signals:
    void played();
    /// An empty message withdraws the last one.
    void failed(const QString& message);

private:
    void checkBaseline();
    Scenario baselineFor(const Scenario& present) const;

    std::optional<Axis> m_linedUp = fivePolicies(baseline);
    std::optional<Scenario> m_linedUpOn;
};

}  // namespace poolscope::ui
