#include "poolscope/ui/controls/control_target.h"

#include <algorithm>

#include "poolscope/scenario/visits.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

ControlTarget::ControlTarget(const Setup& whole, PoolId pool, std::size_t visit, SetId set)
    : m_set(set), m_namesPool(poolCount(whole) > 1) {
    if (const std::vector<Load> visits = visitsOf(whole); !visits.empty())
        m_visit = visits[visit % visits.size()];
    if (m_set == noSet)
        m_set = m_visit.traits.connections > 0 ? m_visit.traits.connectionSet : mainSetOf(whole, pool);
    if (m_set == noSet) m_set = 0;
    m_seen = focusedOn(whole, pool, m_set);
}

Change ControlTarget::addressed(Change change, bool forAllSources) const {
    if (m_namesPool && (change.pool != PoolKeys{} || change.action)) change.pool.name = m_seen.poolName;
    if (m_set > 0 && change.stall) change.connections.emplace();
    if (m_set > 0 && change.connections) change.connections->name = m_seen.connectionsName;
    if (m_set > 0 && change.load.task.connections) change.load.task.connectionSet = m_seen.connectionsName;
    if (change.load == LoadKeys{} || forAllSources) return change;
    if (m_seen.sources.size() > 1) change.source = m_visit.name;
    if (!m_visit.route.call.empty() && (change.load.task != TaskKeys{} || change.load.retries))
        change.call = m_visit.route.call;
    return change;
}

ControlTarget controlTargetOf(const Playback& playback) {
    const Setup& setup = playback.liveWhole().setup;
    return {setup, playback.focus(), firstVisitTo(setup, playback.focus())};
}

std::size_t firstVisitTo(const Setup& setup, PoolId pool) {
    const std::vector<Load> visits = visitsOf(setup);
    const auto first = std::ranges::find(visits, pool, &Load::pool);
    return first == visits.end() ? 0 : first - visits.begin();
}

QString visitName(const Setup& setup, const Load& visit) {
    if (visit.route.call.empty()) return oneLine(visit.name, 40);
    return (setup.sources.size() > 1 ? oneLine(visit.name, 20) + " › " : QString()) +
           oneLine(visit.route.call, 40);
}

std::vector<Alteration> alterationsBetween(const Setup& before, const Setup& after) {
    const std::vector<Setting> settings = allSettings();
    std::vector<Alteration> found;
    const auto compare = [&](Owner owner, const QString& where, const Subject& earlier,
                             const Subject& later) {
        for (const Setting& setting : settings) {
            // A call comes at its source's pace.
            const bool isSources = !later.source.route.call.empty() && setting.section == Section::Load &&
                                   setting.name != std::string_view("work");
            if (setting.owner != owner || isSources || setting.get(earlier) == setting.get(later)) continue;
            found.push_back({setting.name, where, setting.label, setting.markLabel,
                             setting.text(setting.get(earlier)), setting.text(setting.get(later))});
        }
    };
    const Load none;
    for (PoolId pool = 0; pool < std::min(poolCount(before), poolCount(after)); ++pool) {
        const Setup earlier = focusedOn(before, pool, noSet);
        const Setup later = focusedOn(after, pool, noSet);
        const QString where = poolCount(after) > 1 ? oneLine(later.poolName, 24) : QString();
        if (earlier.policies != later.policies)
            found.push_back({"policy",
                             where,
                             Words::tr("Policy"),
                             {},
                             chainText(earlier.policies),
                             chainText(later.policies)});
        compare(Owner::Pool, where, {earlier, none}, {later, none});
    }
    for (SetId set = 0; set < std::max(setCount(before), setCount(after)); ++set) {
        const Setup later = focusedOn(after, 0, set);
        compare(Owner::Connections, setCount(after) > 1 ? oneLine(later.connectionsName, 24) : QString(),
                {focusedOn(before, 0, set), none}, {later, none});
    }
    compare(Owner::Machine, {}, {before, none}, {after, none});
    const std::vector<Load> earlier = visitsOf(before);
    const std::vector<Load> later = visitsOf(after);
    for (std::size_t visit = 0; visit < std::min(earlier.size(), later.size()); ++visit)
        compare(Owner::Load, later.size() > 1 ? visitName(after, later[visit]) : QString(),
                {before, earlier[visit]}, {after, later[visit]});
    return found;
}

}  // namespace poolscope::ui
