#include "poolscope/ui/study/tried_settings.h"

#include "poolscope/analysis/diagnosis.h"
#include "poolscope/files/traces.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/differences.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/study/measure.h"
#include "poolscope/study/run_length.h"
#include "poolscope/study/safe_goals.h"
#include "poolscope/study/sizes.h"
#include "poolscope/ui/controls/control_target.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/study/undo_history.h"

namespace poolscope::ui {
namespace {

constexpr std::size_t mostTrials = 30;

TriedSettings::Figures figuresOver(Scenario scenario, const std::stop_token& stop) {
    constexpr int runs = 3;
    scenario.duration = suitableLength(scenario);
    const Row row = measure(scenario, {.runs = hasTrace(scenario) ? 1 : runs, .jobs = 1, .stop = stop});
    return {row.knownMean(Metric::Lost), row.knownMean(Metric::P99),
            !row.fallsBehind && !row.stalls && (!row.overCapacity || row.mean(Metric::Lost) > safeLoss),
            !gapInEvidence(scenario)};
}

/// Tells whether two scenarios have the same boxes and arrows on the map.
bool haveSameShape(const Scenario& one, const Scenario& other) {
    const auto shapeOf = [](const Scenario& scenario) {
        const Setup setup = initialSetup(scenario);
        std::vector<std::tuple<std::string, NodeId, NodeId>> shape;
        shape.reserve(setup.nodes.size());
        for (NodeId node = 0; node < setup.nodes.size(); ++node)
            shape.emplace_back(setup.nodes.name(node), node, noNode);
        for (const Load& visit : visitsOf(setup)) {
            shape.emplace_back(visit.route.call, visit.pool, noNode);
            forEachUse(visit.traits,
                       [&](NodeId used, int /*count*/) { shape.emplace_back("", visit.pool, used); });
        }
        return shape;
    };
    return shapeOf(one) == shapeOf(other);
}

}  // namespace

bool TriedSettings::reset(const Scenario& opened, const std::vector<TrialEntry>& saved) {
    m_job.cancel();
    m_trials.clear();
    m_recorded.reset();
    bool allFit = true;
    for (const TrialEntry& entry : saved) {
        try {
            Scenario scenario = withAssignments(opened, entry.set);
            readTraces(scenario);
            append(scenario);
        } catch (const ScenarioError&) {
            allFit = false;
        }
    }
    append(opened);
    return allFit;
}

bool TriedSettings::has(const Scenario& scenario) const {
    return std::ranges::any_of(
        m_trials, [&scenario](const Trial& trial) { return haveSameSettings(trial.scenario, scenario); });
}

void TriedSettings::add(const Scenario& scenario) {
    if (has(scenario)) return;
    const Scenario& last = m_trials.back().scenario;
    // A system with no name is still being built, so its first state is not worth keeping either.
    const bool lastWasStep = m_trials.size() == 1 ? last.name.empty() && recordingIn(last) == nullptr
                                                  : !haveSameShape(m_trials.end()[-2].scenario, last);
    if (lastWasStep && !haveSameShape(last, scenario)) m_trials.pop_back();
    append(scenario);
}

void TriedSettings::forget(std::size_t trial) {
    if (trial == 0 || trial >= m_trials.size()) return;
    m_trials.erase(m_trials.begin() + static_cast<std::ptrdiff_t>(trial));
    emit changed();
}

void TriedSettings::append(const Scenario& scenario) {
    if (has(scenario)) return;
    if (m_trials.size() == mostTrials) m_trials.erase(m_trials.begin() + 1);
    const bool isReal = isAsRecorded(scenario);
    m_trials.push_back({scenario, isReal, isReal ? m_recorded : std::nullopt});
    measureRest();
    emit changed();
}

void TriedSettings::setRecorded(const Account& real) {
    m_recorded = Figures{real.figure(Metric::Lost), real.figure(Metric::P99),
                         real.shareOf(real.unfinished) <= Check::unfinishedTolerance};
    for (Trial& trial : m_trials) {
        if (trial.isAsRecorded) trial.figures = m_recorded;
    }
    emit changed();
}

void TriedSettings::measureRest() {
    std::vector<Scenario> waiting;
    for (const Trial& trial : m_trials) {
        if (!trial.figures && !trial.isAsRecorded) waiting.push_back(trial.scenario);
    }
    if (m_trials.size() < 2) return;  // A lone trial is not shown.
    m_job.start([this, waiting = std::move(waiting)](const BackgroundJob::Link& link) {
        for (const Scenario& scenario : waiting) {
            link.onWindowThread([this, scenario, figures = figuresOver(scenario, link.stop)] {
                for (Trial& trial : m_trials) {
                    if (haveSameSettings(trial.scenario, scenario)) trial.figures = figures;
                }
                emit changed();
            });
        }
    });
}

QString TriedSettings::titleOf(std::size_t trial) const {
    const Scenario& first = m_trials.front().scenario;
    const Scenario& own = m_trials[trial].scenario;
    if (m_trials[trial].isAsRecorded) return Words::tr("As recorded");
    if (trial == 0) return Words::tr("As opened");
    QStringList parts;
    for (const SettingChange& change : sizeChangesBetween(first, own)) {
        const bool isAlone = own.nodes.size() == 1;
        parts << (isAlone ? messageOf(change.amount)
                          : Words::tr("%1: %2").arg(messageOf(change.owner), messageOf(change.amount)));
    }
    for (const Alteration& each : alterationsBetween(initialSetup(first), initialSetup(own))) {
        if (altersSize(each)) continue;
        parts << (each.where.isEmpty() ? "" : each.where + ": ") + (each.markLabel + ' ' + each.to).trimmed();
    }
    if (!haveSameShape(first, own))
        parts.prepend(Words::tr("Another map, of %1 boxes").arg(own.nodes.size()));
    return parts.isEmpty() ? Words::tr("Another load") : parts.join(" · ");
}

std::vector<TrialEntry> TriedSettings::entriesFor(const Scenario& scenario) const {
    std::vector<TrialEntry> entries;
    if (m_trials.size() < 2) return entries;
    entries.reserve(m_trials.size());
    for (const Trial& trial : m_trials) entries.push_back({assignmentsBetween(scenario, trial.scenario)});
    return entries;
}

}  // namespace poolscope::ui
