#include "poolscope/analysis/chronicle.h"

#include <algorithm>

namespace poolscope {

Chronicle::Chronicle(const Scenario& scenario, const Folds& folds)
    : m_folds(folds),
      m_statistics(scenario, folds.sampleEvery),
      m_tasks(folds.tasks ? scenario.tasks.size() : 0),
      m_sources(scenario),
      m_history(scenario, m_catalogue, folds.eventsToRewind),
      m_charted(std::max(folds.chartsCover, Trend::reach)),
      m_examiner(scenario) {}

void Chronicle::add(const Batch& batch) {
    m_catalogue.add(batch.announced);
    if (m_folds.statistics) m_statistics.add(batch.events, m_catalogue);
    if (!m_folds.tasks && !m_folds.sources && !m_folds.moments) return;

    for (const Event& event : batch.events) {
        if (m_folds.tasks) m_tasks.add(event);
        if (m_folds.sources) m_sources.add(event);
        if (m_folds.moments) addToMoments(event);
    }
}

void Chronicle::addToMoments(const Event& event) {
    const Snapshot& live = m_history.live().snapshot;
    if (m_observer && !m_rewound) m_observer(event, live);
    m_history.add(event);
    if (m_folds.chartsCover > Span{}) m_charted.add(event);
    if (m_folds.lanes) m_lanes.add(event, live);
    if (m_folds.findings) {
        if (event.at > m_examiner.evidence().at)
            lookForFindings();  // here too, since one frame may cover minutes
        m_examiner.add({&event, 1}, m_catalogue);
    }

    m_news.followedTask |= m_followed != noTask && taskOf(event) == m_followed;
    m_news.refusal |= isRefusal(event);
    if (const auto* applied = std::get_if<event::ChangeApplied>(&event.what)) {
        m_changes.push_back({event.at, &m_catalogue.change(applied->change)});
        m_news.setup = true;
    }
}

void Chronicle::advanceTo(Instant now) {
    if (m_folds.statistics) m_statistics.finish(now);
    if (!m_folds.moments) return;

    m_history.advanceTo(now);
    if (m_folds.chartsCover > Span{}) m_charted.advanceTo(now);
    if (m_folds.lanes) forgetOldLanes(now);
    if (!m_folds.findings) return;
    m_examiner.advanceTo(now);
    lookForFindings();
}

/// They reach as far as rewinding does or, without that, over about a million tasks.
void Chronicle::forgetOldLanes(Instant now) {
    constexpr std::int64_t mostTasks = 1'000'000;
    if (m_folds.eventsToRewind > 0) {
        m_lanesReach = m_history.reach();
    } else {
        const std::int64_t submitted = m_history.live().snapshot.tally.submitted;
        m_submitted.emplace_back(now, submitted);
        for (; submitted - m_submitted.front().second > mostTasks; m_submitted.pop_front())
            m_lanesReach = m_submitted.front().first;
    }
    m_lanes.forgetBefore(m_lanesReach);
}

void Chronicle::lookForFindings() {
    constexpr std::size_t mostKept = 20'000;  // hours, at two looks a second
    if (!m_diagnosis.lookAt(m_examiner)) return;
    std::vector<Warning> warnings = m_diagnosis.findings();
    if (warnings.empty() && m_findings.back().warnings.empty()) return;

    m_findings.push_back({m_examiner.evidence().at, std::move(warnings)});
    while (m_findings.size() > mostKept ||
           (m_findings.size() > 1 && m_findings[1].since <= m_history.reach()))
        m_findings.pop_front();
    m_news.findings = true;
}

std::vector<Warning> Chronicle::findings() const {
    const auto later = std::ranges::upper_bound(m_findings, m_rewound ? m_rewound->snapshot.now : endless, {},
                                                &Findings::since);
    return later == m_findings.begin() ? std::vector<Warning>{} : std::prev(later)->warnings;
}

void Chronicle::stepTo(Position position, Position from) {
    m_rewound = m_history.at(position, from, m_observer);
    const Moment& live = m_history.live();
    if (m_rewound->position == live.position && m_rewound->snapshot.now == live.snapshot.now)
        m_rewound.reset();
}

void Chronicle::rewindTo(Instant instant) {
    m_rewound = instant < m_history.live().snapshot.now ? std::optional(m_history.at(instant)) : std::nullopt;
}

}  // namespace poolscope
