#include "poolscope/ui/study/run_plan.h"

#include <QVBoxLayout>

#include "poolscope/study/measure.h"
#include "poolscope/study/run_length.h"
#include "poolscope/ui/controls/field.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {
using namespace std::chrono_literals;

RunPlan::RunPlan(const Player& player) : m_player(player) {
    connect(&player, &Player::opened, this, [this] { m_length.reset(); });
}

Scenario RunPlan::scenario() const {
    Scenario scenario = m_player.basis();
    scenario.duration = m_length ? *m_length : suitableLength(scenario);
    return scenario;
}

void RunPlan::addFields(QVBoxLayout* column) {
    Field* length = makeSliderField("run_length", Words::tr("Length of a run"),
                                    spanScale({10s, 10min, false, Words::tr("all of it")}));
    Field* count = makeSliderField("runs", Words::tr("Runs of each pool"), countScale({1, 100, mostRuns}));
    addHeading(column, Words::tr("EVIDENCE"));
    column->addWidget(length);
    column->addWidget(count);
    connect(length, &Field::edited, this, [this](double value) {
        m_length = spanFrom(value);
        emit edited();
    });
    connect(count, &Field::edited, this, [this](double value) {
        runs = countFrom(value);
        emit edited();
    });
    connect(this, &RunPlan::shown, length, [this, length, count] {
        length->display(valueOf(scenario().duration));
        count->display(runs);
    });
}

}  // namespace poolscope::ui
