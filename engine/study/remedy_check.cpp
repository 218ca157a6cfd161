#include "poolscope/study/remedy_check.h"

#include <algorithm>

#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/study/bottleneck.h"
#include "poolscope/study/run_length.h"
#include "poolscope/study/safe_goals.h"

namespace poolscope {
namespace {

enum class Effect : std::uint8_t { Harms, None, Helps };

Effect effectOf(const Scenario& scenario, const Warning& warning, const Change& change,
                const Effort& effort) {
    // Two runs of the same load differ by about this share, if only the order of their tasks differs.
    constexpr double jitter = 0.02;
    const Row before = measure(scenario, effort);
    const Row after = measure(withRemedy(scenario, change), effort);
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
    const bool cured =
        std::ranges::count(before.warnings, warning.code) > std::ranges::count(after.warnings, warning.code);
    return losesLess || servesMore || cured || ratio(Metric::P99) < 1 - jitter ? Effect::Helps : Effect::None;
}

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
    if (!warning.remedy) return false;
    const Scenario run = shortened(scenario);
    const Effect effect =
        effectOf(run, warning, warning.remedy->change, {.runs = hasTrace(run) ? 1 : 2, .stop = stop});
    const std::optional<Scenario> longer = tenTimesAsLong(onOtherSeeds(run));
    if (effect == Effect::Harms || !longer) return effect == Effect::Helps;
    const Effect later = effectOf(*longer, warning, warning.remedy->change, {.runs = 1, .stop = stop});
    return later != Effect::Harms && std::max(effect, later) == Effect::Helps;
}

void dropUnhelpfulRemedies(const Scenario& scenario, std::vector<Warning>& warnings) {
    // A run that was cut short cannot be set beside another, and would take as long to fail again.
    const bool wasCutShort = std::ranges::count(warnings, "limit-reached", &Warning::code) > 0;
    for (Warning& warning : warnings) {
        if (wasCutShort || !remedyHelps(scenario, warning)) warning.remedy.reset();
    }
}

}  // namespace poolscope
