#include "poolscope/ui/study/tuner.h"

#include <utility>

#include "poolscope/study/variants.h"

namespace poolscope::ui {

Aims Tuner::aims() const {
    Aims aims{m_unlistedGoals};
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

void Tuner::setAims(const Aims& aims) {
    for (Wish& wish : wishes) wish.wanted = false;
    for (const Goal& goal : aims.goals) {
        wishFor(goal.source);
        auto* wish =
            std::ranges::find(wishes, goal.metric, [](const Wish& each) { return each.goal.metric; });
        if (wish != wishes.end()) *wish = {{goal.metric, goal.limit}, true};
        if (wish == wishes.end()) m_unlistedGoals.push_back(goal);
    }
    wishFor({});
    wantsHeadroom = aims.headroom.has_value();
    headroom = aims.headroom.value_or(headroom);
}

Scenario Tuner::answer() const {
    return m_result ? withValues(m_scenario, m_result->best.set) : m_scenario;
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
    wantsSmallest ? searchSmallest() : searchSafeChange();
    emit changed();
}

void Tuner::searchSafeChange() {
    m_job.start([this, scenario = m_scenario, runs = m_runs, aims = m_aimsTried,
                 kept = keep](const BackgroundJob::Link& link) mutable {
        const auto deliver = [&](auto& member, auto value) {
            link.onWindowThread([this, &member, value = std::move(value)] {
                member = value;
                emit changed();
            });
        };
        const Tuning tuning = findSafeChange(scenario, aims, kept,
                                             {.runs = runs, .stop = link.stop, .progress = link.progress});
        deliver(m_result, tuning);
        if (tuning.searched)
            deliver(m_curves, BeforeAndAfter(scenario, withValues(scenario, tuning.best.set), link.stop));
        if (tuning.changes.empty()) return;
        for (const Assignment& each : tuning.best.set) kept.push_back(each.key);
        const Tuning other = findSafeChange(scenario, tuning.aims, kept, {.runs = runs, .stop = link.stop});
        if (other.met && other.aims == tuning.aims) deliver(m_otherWay, other);
    });
}

void Tuner::searchSmallest() {
    m_job.start([this, scenario = m_scenario, runs = m_runs,
                 aims = m_aimsTried](const BackgroundJob::Link& link) {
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
        Tuning tuning = findSmallest(scenario, aims, {},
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
}

void Tuner::forget() {
    keep.clear();
    m_unlistedGoals.clear();
    wishFor({});
    m_otherWishes.clear();
    m_aimsTried = {};
    clear();
}

void Tuner::clear() {
    m_job.cancel();
    m_result.reset();
    m_curves.reset();
    m_otherWay.reset();
    m_tried.clear();
    m_smallestYet.clear();
    emit changed();
}

}  // namespace poolscope::ui
