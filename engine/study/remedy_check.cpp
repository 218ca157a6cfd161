#include "poolscope/study/remedy_check.h"

#include <algorithm>
#include <future>

#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/study/bottleneck.h"
#include "poolscope/study/run_length.h"
#include "poolscope/study/safe_goals.h"

namespace poolscope {
namespace {

enum class Effect : std::uint8_t { Harms, None, Helps };

/// Holds a scenario that remedies are tried on. It measures that scenario only once, however many there are.
class Unchanged {
public:
    Unchanged(Scenario played, Effort given) : scenario(std::move(played)), effort(std::move(given)) {}

    const Row& row() { return m_row ? *m_row : m_row.emplace(measure(scenario, effort)); }

    const Scenario scenario;
    const Effort effort;

private:
    std::optional<Row> m_row;
};

Effect effectOf(const Change& change, const Warning& warning, Unchanged& unchanged) {
    const Scenario& scenario = unchanged.scenario;
    const Effort& effort = unchanged.effort;
    // Two runs of the same load differ by about this share, if only the order of their tasks differs.
    constexpr double jitter = 0.02;
    auto changed = std::async(std::launch::async | std::launch::deferred,
                              [&] { return measure(withRemedy(scenario, change), effort); });
    const Row& before = unchanged.row();
    const Row after = changed.get();
    const auto ratio = [&](Metric metric) { return after.mean(metric) / before.mean(metric); };
    if (losesMore(after, before) || ratio(Metric::Goodput) < 1 - jitter / 4) return Effect::Harms;
    if ((after.stalls && !before.stalls) || (after.fallsBehind && !before.fallsBehind)) return Effect::Harms;

    const bool losesLess = after.mean(Metric::Lost) < before.mean(Metric::Lost);
    const bool servesMore = ratio(Metric::Goodput) > 1 + jitter;
    // The p99 leaves out what never finished, so it flatters a run with over a hundredth of those.
    const bool p99IsKnown =
        before.completed >= (0.99 - before.mean(Metric::Lost)) * before.submitted || !servesMore;
    if (p99IsKnown && ratio(Metric::P99) > 1 + jitter) {
        if (!losesLess) return Effect::Harms;
        if (after.mean(Metric::P99) > safeP99(before, measure(withNoQueueing(scenario), effort)))
            return Effect::Harms;
    }
    const bool cured = before.warnsOf(warning.code) && !after.warnsOf(warning.code);
    return losesLess || servesMore || cured || ratio(Metric::P99) < 1 - jitter ? Effect::Helps : Effect::None;
}

class RemedyTrials {
public:
    RemedyTrials(const Scenario& scenario, const std::stop_token& stop)
        : m_short(shortened(scenario), {.runs = hasTrace(scenario) ? 1 : 2, .stop = stop}) {
        if (std::optional<Scenario> longer = tenTimesAsLong(onOtherSeeds(m_short.scenario)))
            m_long.emplace(std::move(*longer), Effort{.runs = 1, .stop = stop});
    }

    bool helps(const Warning& warning) {
        if (!warning.remedy) return false;
        const Change& change = warning.remedy->change;
        const Effect effect = effectOf(change, warning, m_short);
        // Runs with more tasks than this are long already, and each of them has had a seed of its own.
        constexpr double manyTasks = 50'000;
        if (effect == Effect::Harms || !m_long || m_short.row().submitted > manyTasks)
            return effect == Effect::Helps;
        const Effect later = effectOf(change, warning, *m_long);
        return later != Effect::Harms && std::max(effect, later) == Effect::Helps;
    }

private:
    Unchanged m_short;
    std::optional<Unchanged> m_long;
};

}  // namespace

Scenario withRemedy(Scenario scenario, Change change) {
    if (change.action) {
        change.at = lengthOfLoad(scenario) / 2;
        scenario.changes.push_back(change);
        return scenario;
    }
    const std::vector<Change> own = scenario.changes;
    beginWith(scenario, change);
    for (const Change& each : own) {
        change.at = each.at;
        scenario.changes.push_back(change);
    }
    reconcileChanges(scenario);
    return scenario;
}

bool remedyHelps(const Scenario& scenario, const Warning& warning, const std::stop_token& stop) {
    return warning.remedy && RemedyTrials(scenario, stop).helps(warning);
}

void dropUnhelpfulRemedies(const Scenario& scenario, std::vector<Warning>& warnings) {
    // A run that was cut short cannot be set beside another, and would take as long to fail again.
    const bool wasCutShort = std::ranges::count(warnings, "limit-reached", &Warning::code) > 0;
    std::optional<RemedyTrials> trials;
    for (Warning& warning : warnings) {
        if (warning.remedy && !wasCutShort && !trials) trials.emplace(scenario, std::stop_token());
        if (!trials || !trials->helps(warning)) warning.remedy.reset();
    }
}

}  // namespace poolscope
