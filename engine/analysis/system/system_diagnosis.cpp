#include "poolscope/analysis/system/system_diagnosis.h"

#include <algorithm>
#include <functional>

#include "poolscope/analysis/warnings/table.h"
#include "poolscope/scenario/system.h"

namespace poolscope {
namespace {

const rule::Rule& ruleOf(const Warning& warning) {
    return *std::ranges::find(rule::rules(), warning.code, &rule::Rule::code);
}

/// A ring that timeouts break counts only if that costs tasks.
std::optional<Knot> knotSince(const Reading& earlier, const SystemStatistics& system,
                              const std::vector<Strain>& strains) {
    std::optional<Knot> knot = knotIn(system.traffic());
    if (knot && !knot->hasDeadline) return knot;
    if (const auto& seen = system.lastKnot(); !knot && seen && seen->at >= earlier.at) knot = seen->knot;
    const auto loses = [&strains](NodeId node) { return strains[node].lost * 100 > strains[node].asked; };
    if (!knot || std::ranges::none_of(knot->cycle, loses)) return std::nullopt;
    knot->hasDeadline = true;
    return knot;
}

std::vector<Warning> foundBetweenPools(const SystemStatistics& system, const Reading& earlier,
                                       rule::Scope scope) {
    rule::SystemCase period{system.traffic(), strainsSince(earlier, system.traffic()), scope};
    period.knot = knotSince(earlier, system, period.strains);
    std::vector<Warning> found;
    for (const rule::Rule& row : rule::rules()) {
        if (row.judgeSystem == nullptr) continue;
        for (auto& [node, finding, explains] : row.judgeSystem(period)) {
            const bool inKnot = period.knot && std::ranges::count(period.knot->cycle, node) > 0;
            if (inKnot && row.code != "deadlock") continue;
            found.push_back({row.code, row.title, std::move(finding.text), std::move(finding.remedy),
                             doubtAbout(row, system.pools().front().examiner()), period.traffic.nameOf(node),
                             std::move(explains)});
        }
    }
    return found;
}

/// A rule for one pool knows neither its name, nor that some of its sources are calls.
void address(Warning& warning, const Setup& seen) {
    warning.pool = seen.poolName;
    if (!warning.remedy) return;
    Change& change = warning.remedy->change;
    change.pool.name = seen.poolName;
    if (change.load == LoadKeys{}) return;
    const auto concerned = [&change](const Load& load) { return appliesTo(change, load); };
    const auto isCalled = [&](const Load& load) { return concerned(load) && !load.route.call.empty(); };
    // For calls there may be several to change, above this pool too, and one change names only one.
    if (std::ranges::any_of(seen.sources, isCalled)) warning.remedy.reset();
}

/// Each task that is waited for holds a worker above. Where those would run out, this pool is a bulkhead.
void keepBulkhead(Warning& warning, PoolId pool, const Traffic& traffic) {
    if (!warning.remedy) return;
    const PoolChange& advised = warning.remedy->change.pool.settings;
    const int workers = std::max(advised.core.value_or(0), advised.max.value_or(0));
    if (workers <= traffic.sizeOf(pool)) return;
    const double seconds = toSeconds(traffic.now());
    for (PoolId caller = 0; caller < traffic.pools(); ++caller) {
        const Node& above = traffic.nodes()[caller];
        const double onThis = above.waitsOn[pool].sumAt(traffic.now()) / seconds;
        const double onOthers = above.busy.sumAt(traffic.now()) / seconds - onThis;
        const double share = onThis / (traffic.nodes()[pool].busy.sumAt(traffic.now()) / seconds);
        if (caller == pool || !(share > 0.5) || workers + onOthers <= traffic.sizeOf(caller)) continue;
        warning.text = {
            POOLSCOPE_WORDING(
                "Phrase",
                "Its load calls for about %1 workers, and it has %2. But each of its tasks also holds a "
                "worker of %3, which has %4, so growing it alone would only move the jam there. Make the "
                "work quicker, keep it small as a bulkhead, or size both with Tune."),
            {std::to_string(workers), std::to_string(traffic.sizeOf(pool)), printable(traffic.nameOf(caller)),
             std::to_string(traffic.sizeOf(caller))}};
        warning.remedy.reset();
        return;
    }
}

/// The failures of a pool's tasks are mostly those of their calls, which the pools below have been given.
bool ownWorkFails(const Setup& seen) {
    bool fails = false;
    for (const Load& load : seen.sources) {
        fails |= load.traits.fails > 0 || load.traits.children > 0;
        forEachCall(load.calls,
                    [&fails](const Call& call) { fails |= call.isStep() && call.traits.fails > 0; });
    }
    return fails || seen.sources.empty();
}

bool stands(const Warning& own, PoolId pool, const Setup& seen, const std::vector<Warning>& between) {
    const rule::Rank rank = ruleOf(own).rank;
    if (rank == rule::Rank::Gap || (own.code == "tasks-fail" && !ownWorkFails(seen))) return false;
    const bool isOfRoom = rank == rule::Rank::Symptom || own.code == "overloaded" ||
                          own.code == "hung-workers" || own.code == "wake-up-race" ||
                          own.code == "deadlock" || own.code == "retry-storm" ||
                          own.code == "max-unreachable";
    return !isOfRoom || std::ranges::none_of(between, [pool](const Warning& other) {
        return std::ranges::count(other.explains, pool) > 0;
    });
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
    std::vector<Warning> all = between;
    for (PoolId pool = 0; pool < system.traffic().pools(); ++pool) {
        const Setup& seen = system.pools()[pool].examiner().setup();
        for (Warning& own : warningsOf(pool)) {
            if (!stands(own, pool, seen, between)) continue;
            address(own, seen);
            keepBulkhead(own, pool, system.traffic());
            all.push_back(std::move(own));
        }
    }
    // Work that has merely become slow looks like a hang at first.
    dropExplained(all, "hung-workers", "overloaded");
    dropExplained(all, "hung-workers", "starved-neighbour");
    if (gap) {
        std::erase_if(all, [](const Warning& warning) { return ruleOf(warning).rank != rule::Rank::Aside; });
        all.push_back(*gap);
    }
    // What binds comes before what it holds up.
    std::ranges::stable_sort(all, {}, [](const Warning& warning) {
        return std::pair(warning.code == "waits-on-pool" ? rule::Rank::Aside : ruleOf(warning).rank,
                         &ruleOf(warning));
    });
    return all;
}

}  // namespace

SystemDiagnosis::SystemDiagnosis(const Scenario& scenario, const Traffic& traffic)
    : m_gap(gapInEvidence(scenario)), m_start{Instant{}, traffic.nodes()}, m_stretchStart(m_start) {}

void SystemDiagnosis::lookAt(const SystemStatistics& system) {
    const Traffic& traffic = system.traffic();
    const std::int64_t offered = system.requests().tally.offered;
    if (traffic.now() - m_stretchStart.at < leastStretch ||
        offered - m_offeredBeforeStretch < leastTasksInStretch)
        return;
    for (Warning& warning : foundBetweenPools(system, m_stretchStart, rule::Scope::Stretch)) {
        // The latest, by when a jam that was only building up has shown where it ends.
        std::erase_if(m_episodes, std::bind_front(&Warning::isLike, &warning));
        m_episodes.push_back(std::move(warning));
    }
    m_stretchStart = {traffic.now(), traffic.nodes()};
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

LiveSystemDiagnosis::LiveSystemDiagnosis(const Scenario& scenario, const Traffic& traffic)
    : m_gap(gapInEvidence(scenario)), m_history{{Instant{}, traffic.nodes()}}, m_pools(traffic.pools()) {}

bool LiveSystemDiagnosis::lookAt(const SystemStatistics& system) {
    const Traffic& traffic = system.traffic();
    if (traffic.now() - m_history.back().at < betweenLooks) return false;
    m_history.push_back({traffic.now(), traffic.nodes()});
    while (traffic.now() - m_history[1].at >= LiveDiagnosis::window) m_history.pop_front();
    m_findings.note(foundBetweenPools(system, m_history.front(), rule::Scope::Live), traffic.now());
    for (std::size_t pool = 0; pool < m_pools.size(); ++pool)
        m_pools[pool].lookAt(system.pools()[pool].examiner());
    return true;
}

std::vector<Warning> LiveSystemDiagnosis::findings(const SystemStatistics& system) const {
    return together(m_findings.shown(), system, m_gap,
                    [this](PoolId pool) { return m_pools[pool].findings(); });
}

}  // namespace poolscope
