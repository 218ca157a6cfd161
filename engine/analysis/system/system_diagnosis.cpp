#include "poolscope/analysis/system/system_diagnosis.h"

#include <algorithm>
#include <functional>

#include "poolscope/analysis/system/own_warnings.h"
#include "poolscope/analysis/warnings/table.h"
#include "poolscope/scenario/system.h"

namespace poolscope {
namespace {

/// A ring that timeouts break counts only if that costs tasks.
std::optional<WaitCycle> knotSince(const Reading& earlier, const SystemStatistics& system,
                                   const std::vector<NodeLoad>& loads) {
    std::optional<WaitCycle> deadlock = waitCycleIn(system.graph());
    if (deadlock && !deadlock->hasDeadline) return deadlock;
    if (const auto& seen = system.lastKnot(); !deadlock && seen && seen->at >= earlier.at)
        deadlock = seen->deadlock;
    const auto loses = [&loads](NodeId node) { return loads[node].lost * 100 > loads[node].asked; };
    if (!deadlock || std::ranges::none_of(deadlock->cycle, loses)) return std::nullopt;
    deadlock->hasDeadline = true;
    return deadlock;
}

std::vector<Warning> foundBetweenPools(const SystemStatistics& system, const Reading& earlier,
                                       rule::Scope scope) {
    rule::SystemCase period{system.graph(), loadsSince(earlier, system.graph()), scope};
    period.deadlock = knotSince(earlier, system, period.loads);
    std::vector<Warning> found;
    for (const rule::Rule& row : rule::rules()) {
        if (row.judgeSystem == nullptr) continue;
        for (auto& [node, finding, explains] : row.judgeSystem(period)) {
            const bool inCycle = period.deadlock && std::ranges::count(period.deadlock->cycle, node) > 0;
            if (inCycle && row.code != "deadlock") continue;
            found.push_back({row.code, row.title, std::move(finding.text), std::move(finding.remedy),
                             doubtAbout(row, system.pools().front().examiner()), period.graph.nameOf(node),
                             std::move(explains)});
        }
    }
    return found;
}

void dropExplained(std::vector<Warning>& warnings, std::string_view code, std::string_view by) {
    std::erase_if(warnings, [&, all = warnings](const Warning& warning) {
        const auto explainsIt = [&](const Warning& other) {
            return other.code == by && other.pool == warning.pool;
        };
        return warning.code == code && std::ranges::any_of(all, explainsIt);
    });
}

std::vector<Warning> together(std::vector<Warning> between, const SystemStatistics& system,
                              const std::optional<Warning>& gap, const auto& warningsOf) {
    dropExplained(between, "connection-bound", "holds-connection");
    // Workers that hang keep their connections and their pool's room, so neither is short for its own sake.
    std::erase_if(between, [&system](const Warning& warning) {
        const auto hangs = [&system](PoolId pool) {
            return system.pools()[pool].examiner().recordedHang() != nullptr;
        };
        const std::optional<PoolId> own = findPool(system.graph().setup(), warning.pool);
        return warning.code != "deadlock" &&
               (std::ranges::any_of(warning.explains, hangs) || (own && hangs(*own)));
    });
    std::vector<Warning> all = between;
    for (PoolId pool = 0; pool < system.graph().pools(); ++pool) {
        for (Warning& own : warningsOf(pool)) {
            if (fitIntoSystem(own, pool, system, between)) all.push_back(std::move(own));
        }
    }
    // Work that has merely become slow looks like a hang at first.
    dropExplained(all, "hung-workers", "overloaded");
    dropExplained(all, "hung-workers", "starved-neighbour");
    if (gap) {
        std::erase_if(all, [](const Warning& warning) {
            return rule::ruleFor(warning.code).rank != rule::Rank::Aside;
        });
        all.push_back(*gap);
    }
    // What binds comes before what it holds up.
    std::ranges::stable_sort(all, {}, [](const Warning& warning) {
        return std::pair(
            warning.code == "waits-on-pool" ? rule::Rank::Aside : rule::ruleFor(warning.code).rank,
            &rule::ruleFor(warning.code));
    });
    return all;
}

}  // namespace

SystemDiagnosis::SystemDiagnosis(const Scenario& scenario, const WaitGraph& graph)
    : m_gap(gapInEvidence(scenario)), m_start{Instant{}, graph.nodes()}, m_stretchStart(m_start) {}

void SystemDiagnosis::lookAt(const SystemStatistics& system) {
    const WaitGraph& graph = system.graph();
    const std::int64_t offered = system.requests().tally.offered;
    if (graph.now() - m_stretchStart.at < leastStretch ||
        offered - m_offeredBeforeStretch < leastTasksInStretch)
        return;
    for (Warning& warning : foundBetweenPools(system, m_stretchStart, rule::Scope::Stretch)) {
        // The latest, by when a jam that was only building up has shown where it ends.
        std::erase_if(m_episodes, std::bind_front(&Warning::isLike, &warning));
        m_episodes.push_back(std::move(warning));
    }
    m_stretchStart = {graph.now(), graph.nodes()};
    m_offeredBeforeStretch = offered;
}

std::vector<Warning> SystemDiagnosis::conclude(const SystemStatistics& system, bool cutShort) const {
    std::vector<Warning> between = foundBetweenPools(system, m_start, rule::Scope::WholeRun);
    for (const Warning& episode : m_episodes) {
        if (std::ranges::none_of(between, std::bind_front(&Warning::isLike, &episode)))
            between.push_back(episode);
    }
    return together(std::move(between), system, m_gap,
                    [&](PoolId pool) { return system.pools()[pool].warnings(cutShort); });
}

LiveSystemDiagnosis::LiveSystemDiagnosis(const Scenario& scenario, const WaitGraph& graph)
    : m_gap(gapInEvidence(scenario)), m_history{{Instant{}, graph.nodes()}}, m_pools(graph.pools()) {}

bool LiveSystemDiagnosis::lookAt(const SystemStatistics& system) {
    const WaitGraph& graph = system.graph();
    if (graph.now() - m_history.back().at < betweenLooks) return false;
    m_history.push_back({graph.now(), graph.nodes()});
    while (graph.now() - m_history[1].at >= LiveDiagnosis::window) m_history.pop_front();
    m_findings.note(foundBetweenPools(system, m_history.front(), rule::Scope::Live), graph.now());
    for (std::size_t pool = 0; pool < m_pools.size(); ++pool)
        m_pools[pool].lookAt(system.pools()[pool].examiner());
    return true;
}

std::vector<Warning> LiveSystemDiagnosis::findings(const SystemStatistics& system) const {
    return together(m_findings.shown(), system, m_gap,
                    [this](PoolId pool) { return m_pools[pool].findings(); });
}

}  // namespace poolscope
