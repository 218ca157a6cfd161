#include "poolscope/ui/study/tuner.h"

#include <utility>

namespace poolscope::ui {

Aims Tuner::aims() const {
    Aims aims;
    std::map<std::string, Wishes> all = m_otherWishes;
    all[m_source] = wishes;
    for (const auto& [source, own] : all) {
        for (const Wish& wish : own) {
            if (wish.wanted) aims.goals.push_back({wish.goal.metric, wish.goal.limit, source});
        }
    }
    if (wantsHeadroom) aims.headroom = headroom;
    return aims;
}

void Tuner::wishFor(const std::string& source) {
    m_otherWishes[std::exchange(m_source, source)] = wishes;
    Wishes none = usualWishes();
    none.front().wanted = false;
    wishes = m_otherWishes.try_emplace(source, none).first->second;
}

void Tuner::start(const Scenario& scenario, int runs) {
    clear();
    m_scenario = scenario;
    m_runs = runs;
    m_aimsTried = aims();
    m_job.start([this, scenario, runs, aims = m_aimsTried](const BackgroundJob::Link& link) {
        const auto take = [this, &link](const Row& row) {
            link.onWindowThread([this, row] {
                m_tried.push_back(row);
                emit changed();
            });
        };
        const auto improve = [this, &link](const Row& row) {
            link.onWindowThread([this, set = row.set] {
                m_smallestYet = set;
                emit changed();
            });
        };
        Tuning tuning = tune(scenario, aims, {},
                             {.runs = runs,
                              .stop = link.stop,
                              .progress = link.progress,
                              .finished = take,
                              .improved = improve});
        link.onWindowThread([this, tuning = std::move(tuning)] {
            m_result = tuning;
            m_tried = tuning.tried.rows;  // This drops the rows of any search that had too few connections.
            emit changed();
        });
    });
    emit changed();
}

void Tuner::forget() {
    wishFor({});
    m_otherWishes.clear();
    m_aimsTried = {};
    clear();
}

void Tuner::clear() {
    m_job.cancel();
    m_result.reset();
    m_tried.clear();
    m_smallestYet.clear();
    emit changed();
}

}  // namespace poolscope::ui
