#include "poolscope/ui/study/workbench.h"

#include "poolscope/analysis/demand.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/study/variants.h"
#include "poolscope/text/problem.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {

NodeId poolAtFault(const Setup& setup) {
    const NodeId node = mostLoadedNode(setup);
    for (NodeId pool = 0; pool < setup.nodes.poolCount(); ++pool) {
        if (pool == node || usesResource(setup, pool, node)) return pool;
    }
    return 0;
}

Axis fivePolicies(const Scenario& scenario) {
    const Setup setup = finalSetup(scenario);
    return {setup.nodes.poolCount() > 1 ? keyOf(setup, poolAtFault(setup), "policy") : "pool.policy",
            {"abort", "discard", "discard-oldest", "caller-runs", "compensate"}};
}

Workbench::Workbench(Player& playing) : player(playing), plan(playing), baseline(playing.scenario()) {
    connect(&player, &Player::advanced, &lineup, &Lineup::frame);
    connect(&player, &Player::opened, this, [this] {
        baseline = player.scenario();
        m_linedUp = fivePolicies(baseline);
        m_linedUpOn.reset();
        lineup.open({});
        sweeper.clear();
        tuner.forget();
        checkBaseline();
    });
    connect(&player, &Player::started, this, &Workbench::checkBaseline);
    connect(&sweeper.job(), &BackgroundJob::failed, this, &Workbench::failed);
    connect(&tuner.job(), &BackgroundJob::failed, this, &Workbench::failed);
    connect(&checker.job(), &BackgroundJob::failed, this, &Workbench::failed);
    connect(&whatIf.job(), &BackgroundJob::failed, this, &Workbench::failed);
}

void Workbench::checkBaseline() {
    const bool isRecording = player.recording() != nullptr;
    whatIf.start(isRecording && !player.showsReal() ? player.basis() : Scenario{});
    if (!hasTrace(player.scenario()) || player.isLive()) {
        checker.start({});
    } else {
        checker.start(isRecording ? baseOfEvidence(player.basis()) : withPoolOf(player.basis(), baseline));
    }
}

/// A baseline that really happened keeps its own load, whatever load the what-if has.
Scenario Workbench::baselineFor(const Scenario& present) const {
    return isAsRecorded(baseline) && recordingIn(present) != nullptr ? baseline
                                                                     : withPoolOf(present, baseline);
}

void Workbench::lineUp(const std::optional<Axis>& axis) {
    const Scenario present = player.basis();
    lineup.open(axis ? contendersFor(present, {*axis})
                     : std::vector<Contender>{{{}, baselineFor(present)}, {{}, present}});
    m_linedUp = axis;
    m_linedUpOn = present;
}

void Workbench::refreshLineup() {
    if (!lineupIsCurrent()) lineUp(m_linedUp);
}

bool Workbench::lineupIsCurrent() const {
    return m_linedUpOn == player.basis();
}

bool Workbench::sweepIsCurrent() const {
    const Sweep& last = sweeper.sweep();
    if (last.rows.empty()) return false;
    Scenario present = player.basis();
    present.duration = last.scenario.duration;
    // Playing a cell changes the present scenario too, but only in what the sweep varies.
    const Combination& set = last.rows.begin()->first;
    try {
        return Variants(present, last.axes).with(set) == Variants(last.scenario, last.axes).with(set);
    } catch (const ScenarioError&) {
        return false;  // The sweep varies something that is gone.
    }
}

void Workbench::play(const Combination& set) {
    std::vector<Axis> axes;
    for (const Assignment& each : set) axes.push_back({each.key});
    try {
        player.restartWith(Variants(player.basis(), axes).at(set));
        emit played();
    } catch (const std::exception&) {
        emit failed(currentFailure());
    }
}

}  // namespace poolscope::ui
