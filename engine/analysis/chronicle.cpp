#include "poolscope/analysis/chronicle.h"

#include <algorithm>

#include "poolscope/scenario/system.h"

namespace poolscope {

Chronicle::Chronicle(const Scenario& scenario, const Folds& folds)
    : m_folds(folds),
      m_diagnoses(folds.statistics || folds.findings ? std::make_unique<Diagnoses>(scenario, folds)
                                                     : nullptr),
      m_tasks(folds.tasks ? TaskLog(scenario) : TaskLog()),
      m_history(scenario, m_catalogue, folds.eventsToRewind),
      m_charted(std::max(folds.chartsCover, Trend::reach)),
      m_whole(isSystem(scenario)),
      m_lanes(scenario.nodes.pools.size()) {}

void Chronicle::add(const Batch& batch) {
    m_catalogue.add(batch.announced);
    if (m_folds.statistics && !m_folds.findings) m_diagnoses->statistics.add(batch.events, m_catalogue);
    if (m_folds.statistics) m_diagnoses->ofRun.lookAt(m_diagnoses->statistics);
    if (!m_folds.tasks && !m_folds.moments) return;
    for (const Event& event : batch.events) {
        if (m_folds.tasks) m_tasks.add(event);
        if (m_folds.moments) addToMoments(event);
    }
}

void Chronicle::addSeen(const Event& seen) {
    const bool isCharted = !m_history.live().system || seen.pool == (m_whole ? noNode : m_focus);
    if (m_folds.chartsCover > Span{} && isCharted) m_charted.add(seen);
    if (m_folds.lanes && seen.pool != noNode)
        m_lanes[seen.pool].add(seen, m_history.live().of(seen.pool).snapshot);
}

void Chronicle::addToMoments(const Event& event) {
    static const Observer nobody;
    m_history.add(event, m_rewound ? nobody : m_observer);
    const std::optional<SystemState>& system = m_history.live().system;
    for (const Event& seen : system ? system->stages.latest() : std::span(&event, 1)) addSeen(seen);
    if (m_folds.findings) {
        // Findings are looked for between events too, since one frame may cover minutes.
        if (event.at > m_diagnoses->statistics.graph().now()) lookForFindings();
        m_diagnoses->statistics.add({&event, 1}, m_catalogue);
    }
    m_news.followedTask |= m_followed != noTask && taskOf(event) == m_followed;
    m_news.refusal |= isRefusal(event);
    if (const auto* applied = std::get_if<event::ChangeApplied>(&event.what)) {
        const Change& change = m_catalogue.change(applied->change);
        if (!change.isMeasured) m_changes.push_back({event.at, &change});
        m_news.setup = true;
    }
}

void Chronicle::advanceTo(Instant now) {
    if (m_diagnoses) m_diagnoses->statistics.finish(now);
    if (!m_folds.moments) return;

    m_history.advanceTo(now);
    if (m_folds.chartsCover > Span{}) m_charted.advanceTo(now);
    if (m_folds.lanes) forgetOldLanes(now);
    if (m_folds.findings) lookForFindings();
}

/// The lanes reach back as far as rewinding does or, without that, over about a million tasks.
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
    for (Lanes& lanes : m_lanes) lanes.forgetBefore(m_lanesReach);
}

void Chronicle::lookForFindings() {
    constexpr std::size_t mostKept = 20'000;  // At two looks a second, this lasts for hours.
    if (!m_diagnoses->live.lookAt(m_diagnoses->statistics)) return;
    std::vector<Warning> warnings = m_diagnoses->live.findings();
    if (warnings.empty() && m_findings.back().warnings.empty()) return;

    m_findings.push_back({m_diagnoses->statistics.graph().now(), std::move(warnings)});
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

void Chronicle::focusOn(NodeId pool, bool whole) {
    if (!m_history.live().system || pool >= std::ssize(m_lanes)) return;
    m_focus = pool;
    m_whole = whole;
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
