#include "poolscope/study/tuning.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/study/caveats.h"
#include "poolscope/study/search.h"

namespace poolscope {
namespace {

constexpr int mostWorkers = 5000;
constexpr int longestQueue = 10'000;

/// A search cannot know its length, so each step covers a part of what is left of its stage.
class Stages {
public:
    explicit Stages(const Effort& effort) : m_report(effort.progress) {}

    void begin(double end) {
        m_share = std::exchange(m_end, end);
        step();
    }

    void step() {
        m_share += (m_end - m_share) * 0.04;
        if (m_report) m_report(m_share);
    }

private:
    std::function<void(double)> m_report;
    double m_share = 0;
    double m_end = 0;
};

/// No pool needs many more workers than one with no limit used, or more slots than there are tasks.
std::vector<Axis> axesFor(const Row& unlimited) {
    const int workers = std::clamp(unlimited.largest * 3 / 2, 1, mostWorkers);
    const int queue = static_cast<int>(std::clamp<double>(unlimited.submitted, 1, longestQueue));
    return {parseAxis(std::string(sizeKey) + "=1.." + std::to_string(workers)),
            parseAxis(std::string(queueKey) + "=0.." + std::to_string(queue))};
}

/// So that a bad value is refused at once, and whether or not the search would have come to it.
void requirePossible(const Variants& variants, const std::vector<Axis>& axes) {
    Combination first;
    std::vector<Axis> enumerated;
    for (const Axis& axis : axes) {
        first.push_back({axis.key, axis.values.front()});
        if (axis.key != sizeKey && axis.key != queueKey && axis.key != "pool.max") enumerated.push_back(axis);
    }
    combinationsOf(enumerated);
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        Combination each = first;
        for (const std::string& value : axes[axis].values) {
            each[axis].value = value;
            if (const std::optional<Scenario> variant = variants.with(each)) requireEnd(*variant);
        }
    }
}

double headroomOf(const Scenario& answer, const Goals& goals, const Effort& effort, Stages& stages) {
    const auto holds = [&](int percent) {
        stages.step();
        return meets(measure(withLoadScaled(answer, 1 + percent / 100.0), effort), goals);
    };
    const int most = static_cast<int>(mostHeadroom * 100);
    int safe = 0;
    int failing = 10;
    for (; holds(failing); failing = std::min(failing * 2, most)) {
        safe = failing;
        if (safe == most) return mostHeadroom;
    }
    while (failing - safe > std::max(1, safe / 20)) {
        const int middle = (safe + failing) / 2;
        (holds(middle) ? safe : failing) = middle;
    }
    return safe / 100.0;
}

/// Near full load a pool takes long to settle, and runs that begin empty flatter it.
std::optional<Phrase> doubtFromLongerRuns(Scenario answer, const Goals& goals, const Effort& effort) {
    constexpr int factor = 10;
    const Span length = std::exchange(answer.duration, endless);
    if (length > limit::span / factor || lengthOfLoad(answer) != endless) return std::nullopt;
    answer.duration = length * factor;
    const Row longer = measure(answer, effort);
    for (const Goal& goal : goals) {
        const double figure = longer.figures[goal.metric].value_or(Estimate{}).mean;
        if (goal.metric == Metric::Goodput || figure <= goal.limit) continue;
        return Phrase{POOLSCOPE_WORDING("Phrase",
                                        "The runs were too short for the pool to settle: in runs ten times "
                                        "as long it gives %1, against the goal %2. Make them longer."),
                      {figureText(goal.metric, figure), formatGoal(goal)}};
    }
    return std::nullopt;
}

}  // namespace

Tuning tune(const Scenario& scenario, const Goals& goals, std::vector<Axis> axes, const Effort& effort) {
    requireDistinct(axes);
    const Variants variants(scenario, axes.empty() ? axesFor({}) : axes);
    requirePossible(variants, axes);
    Stages stages(effort);
    stages.begin(0.45);
    Prospect prospect;
    if (const auto varies =
            [&axes](const char* key) { return std::ranges::count(axes, key, &Axis::key) > 0; };
        !varies("duration")) {
        requireEnd(scenario);
        const Row unlimited = measure(withUnlimitedWorkers(scenario), effort);
        prospect = {unlimited.fallsBehind ? 0 : unlimited.busyWorkers, meets(unlimited, goals)};
        if (axes.empty()) axes = axesFor(unlimited);
    }

    Effort searching = effort;
    searching.finished = [&](const Row& row) {
        stages.step();
        if (effort.finished) effort.finished(row);
    };
    Search search(variants, axes, goals, searching, prospect);
    const std::optional<Row> answer = search.smallest();
    Tuning tuning{.goals = goals,
                  .axes = axes,
                  .met = answer.has_value(),
                  .best = answer ? *answer : search.nearestMiss()};
    const Scenario best = variants.at(tuning.best.set);
    stages.begin(0.65);
    if (answer) tuning.tradeOffs = search.tradeOffs(*answer);
    stages.begin(0.7);
    if (answer && !best.sources.empty()) tuning.headroom = headroomOf(best, goals, effort, stages);
    stages.begin(1);
    if (tuning.headroom && *tuning.headroom < comfortableHeadroom) {
        const Variants heavier(withLoadScaled(scenario, 1 + comfortableHeadroom), axes);
        searching.finished = [&stages](const Row& /*row*/) { stages.step(); };
        prospect.likelyWorkers *= 1 + comfortableHeadroom;
        tuning.comfortable = Search(heavier, axes, goals, searching, prospect).smallest();
    }
    if (!answer) tuning.bottleneck = findBottleneck(best, goals, effort);

    tuning.tried = {effort.runs, search.tried(), variants.notes()};
    std::ranges::move(caveatsOn(best, effort.runs), std::back_inserter(tuning.tried.notes));
    tuning.doubts = doubtsAbout(tuning.best, goals, isRandom(best) ? effort.runs : 1);
    if (const auto doubt = answer ? doubtFromLongerRuns(best, goals, effort) : std::nullopt)
        tuning.doubts.push_back(*doubt);
    if (answer && std::ranges::count(answer->warnings, "overloaded") > 0) {
        const bool callersHelp = answer->figures[Metric::CallerRan].value_or(Estimate{}).mean > 0;
        tuning.doubts.push_back(
            {callersHelp ? POOLSCOPE_WORDING("Phrase",
                                             "This pool is offered more work than its workers can do, and "
                                             "relies on its callers to run the rest.")
                         : POOLSCOPE_WORDING("Phrase",
                                             "For a while this pool is offered more work than it can "
                                             "do. It would miss the goals if that lasted longer.")});
    }
    tuning.assumptions = assumptionsOf(best);
    return tuning;
}

}  // namespace poolscope
