#include "poolscope/ui/study/tuner.h"

namespace poolscope::ui {

Goals Tuner::goals() const {
    Goals goals;
    for (const Wish& wish : wishes) {
        if (wish.wanted) goals.push_back(wish.goal);
    }
    return goals;
}

void Tuner::start(const Scenario& scenario, int runs) {
    clear();
    m_scenario = scenario;
    m_runs = runs;
    m_goalsTried = goals();
    m_job.start([this, scenario, runs, goals = m_goalsTried](const BackgroundJob::Link& link) {
        const auto take = [this, &link](const Row& row) {
            link.onWindowThread([this, row] {
                m_tried.push_back(row);
                emit changed();
            });
        };
        Tuning tuning = tune(scenario, goals, {},
                             {.runs = runs, .stop = link.stop, .progress = link.progress, .finished = take});
        link.onWindowThread([this, tuning = std::move(tuning)] {
            m_result = tuning;
            emit changed();
        });
    });
    emit changed();
}

void Tuner::clear() {
    m_job.cancel();
    m_result.reset();
    m_tried.clear();
    emit changed();
}

}  // namespace poolscope::ui
