#pragma once

#include "poolscope/ui/compare/lineup.h"
#include "poolscope/ui/compare/sweep.h"
#include "poolscope/ui/study/run_plan.h"
#include "poolscope/ui/tune/tuner.h"

namespace poolscope::ui {

/// The studies of whatever the player has open. They outlast the pages that show them, and end with the
/// scenario.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Player& playing);

    /// Plays the present scenario with these values for the whole run.
    void play(const Combination& set);

    Player& player;
    RunPlan plan;
    Lineup lineup;
    Sweeper sweeper;
    Tuner tuner;
    Scenario baseline;      // as it was opened, until the user pins another
    bool sweeping = false;  // rather than side by side

signals:
    void played();
    /// With no message, it takes the last one back.
    void failed(const QString& message);
};

}  // namespace poolscope::ui
