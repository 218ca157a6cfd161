#include "poolscope/ui/study/workbench.h"

#include "poolscope/study/variants.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {

Workbench::Workbench(Player& playing) : player(playing), plan(playing), baseline(playing.scenario()) {
    connect(&player, &Player::advanced, &lineup, &Lineup::frame);
    connect(&player, &Player::opened, this, [this] {
        baseline = player.scenario();
        lineup.open({});
        sweeper.clear();
        tuner.clear();
    });
    connect(&sweeper.job(), &BackgroundJob::failed, this, &Workbench::failed);
    connect(&tuner.job(), &BackgroundJob::failed, this, &Workbench::failed);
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
