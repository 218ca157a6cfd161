#include "poolscope/ui/study/run_plan.h"

#include <QVBoxLayout>

#include "poolscope/scenario/flow.h"
#include "poolscope/study/measure.h"
#include "poolscope/ui/controls/field.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {
namespace {

using namespace std::chrono_literals;

constexpr double tasksInRun = 5000;

/// A scenario that changes over time keeps its length. A steady one runs for long enough to give good
/// figures.
Span suitableLength(const Scenario& scenario) {
    const auto isSteady = [](const SourceEntry& source) {
        return !source.trace && !source.pattern && !source.count && source.stop == endless;
    };
    const bool steady =
        scenario.changes.empty() && scenario.tasks.empty() && std::ranges::all_of(scenario.sources, isSteady);
    if (!steady && lengthOfLoad(scenario) != endless) return scenario.duration;
    const Offered offered = forecast(scenario, 1h, 1).front();
    const double seconds = offered.rate > 0 ? std::max(tasksInRun, 100 * offered.workers) / offered.rate : 0;
    const Span enough = std::min<Span>(fromSeconds(seconds), 1h);
    return enough > 1min ? Span(std::chrono::ceil<std::chrono::minutes>(enough))
                         : std::max<Span>(std::chrono::ceil<std::chrono::seconds>(enough), 10s);
}

}  // namespace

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
