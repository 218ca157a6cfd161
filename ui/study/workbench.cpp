#include "poolscope/ui/study/workbench.h"

#include "poolscope/scenario/restart.h"
#include "poolscope/study/variants.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {

Axis fivePolicies() {
    return parseAxis("pool.policy=abort,discard,discard-oldest,caller-runs,compensate");
}

Workbench::Workbench(Player& playing) : player(playing), plan(playing), baseline(playing.scenario()) {
    connect(&player, &Player::advanced, &lineup, &Lineup::frame);
    connect(&player, &Player::opened, this, [this] {
        baseline = player.scenario();
        m_linedUp = fivePolicies();
        m_linedUpOn.reset();
        lineup.open({});
        sweeper.clear();
        tuner.clear();
    });
    connect(&sweeper.job(), &BackgroundJob::failed, this, &Workbench::failed);
    connect(&tuner.job(), &BackgroundJob::failed, this, &Workbench::failed);
}

void Workbench::lineUp(const std::optional<Axis>& axis) {
    const Scenario present = player.basis();
    lineup.open(axis ? contendersFor(present, {*axis})
                     : std::vector<Contender>{{{}, withPoolOf(present, baseline)}, {{}, present}});
    m_linedUp = axis;
    m_linedUpOn = present;
}

void Workbench::refreshLineup() {
    if (m_linedUpOn != player.basis()) lineUp(m_linedUp);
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
