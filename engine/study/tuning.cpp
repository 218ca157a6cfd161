#include "poolscope/study/tuning.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "poolscope/analysis/diagnosis.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/study/caveats.h"
#include "poolscope/study/search.h"
#include "poolscope/study/sizing.h"
#include "poolscope/study/trial.h"

namespace poolscope {
namespace {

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

/// Near full load a pool takes long to settle, and runs that begin empty flatter it.
std::optional<Phrase> doubtFromLongerRuns(Scenario answer, const Goals& goals, const Effort& effort) {
    constexpr int factor = 10;
    const Span length = std::exchange(answer.duration, endless);
    if (length > limit::span / factor || lengthOfLoad(answer) != endless) return std::nullopt;
    answer.duration = length * factor;
    const Row longer = measure(answer, effort);
    for (const Goal& goal : goals) {
        const double figure = figureFor(longer, goal).value_or(Estimate{}).mean;
        if (goal.metric == Metric::Goodput || figure <= goal.limit) continue;
        return Phrase{POOLSCOPE_WORDING("Phrase",
                                        "The runs were too short for the pool to settle: in runs ten times "
                                        "as long it gives %1, against the goal %2. Make them longer."),
                      {figureText(goal.metric, figure), formatGoal(goal)}};
    }
    return std::nullopt;
}

std::vector<Phrase> doubtsAboutAnswer(const Tuning& tuning, const Scenario& best, const Effort& effort) {
    std::vector<Phrase> doubts =
        doubtsAbout(tuning.best, tuning.aims.goals, isRandom(best) && !hasTrace(best) ? effort.runs : 1);
    std::ranges::move(doubtsFromGuesses(best), std::back_inserter(doubts));
    if (!tuning.met) return doubts;

    const std::vector<Phrase> pauses = doubtsAboutPauses(best, tuning.best);
    doubts.insert(doubts.begin(), pauses.begin(), pauses.end());
    if (const auto doubt = doubtFromLongerRuns(best, tuning.aims.goals, effort)) doubts.push_back(*doubt);
    if (std::ranges::count(tuning.best.warnings, "overloaded") > 0) {
        const bool callersHelp = tuning.best.figures[Metric::CallerRan].value_or(Estimate{}).mean > 0;
        doubts.push_back({callersHelp
                              ? POOLSCOPE_WORDING("Phrase",
                                                  "This pool is offered more work than its workers can do, "
                                                  "and relies on its callers to run the rest.")
                              : POOLSCOPE_WORDING("Phrase",
                                                  "For a while this pool is offered more work than it can "
                                                  "do. It would miss the goals if that lasted longer.")});
    }
    return doubts;
}

/// A size that gets through a few runs only makes a hang or a deadlock rarer, and no size lifts a lock or a
/// remote service. The finding has the real remedy.
std::optional<Warning> obstacleInRun(const Scenario& scenario, const Effort& effort) {
    requireEnd(scenario);
    std::optional<TrialResult> run = runTrial(scenario, limit::virtualThreads, effort.stop);
    if (!run) throw StudyStopped();
    return std::move(run->stall ? run->stall : run->fixedLimit);
}

/// Any size would be made up, so it only measures the pool as it is.
void declineToSize(Tuning& tuning, const Scenario& scenario, const Warning& gap, const Effort& effort) {
    requireEnd(scenario);
    const PoolSettings pool = initialSetup(scenario).nodes.pool(0).settings;  // The keys below name that one.
    const auto size = [](int count) { return count == unbounded ? "unbounded" : std::to_string(count); };
    tuning.best = measure(scenario, effort);
    tuning.best.set = {{std::string(pool.core == pool.max ? sizeKey : "pool.max"), size(pool.max)},
                       {std::string(queueKey), size(pool.queue)}};
    tuning.tried = {effort.runs, {tuning.best}, caveatsOn(scenario, effort.runs)};
    tuning.bottleneck = {gap.code, gap.text};
    tuning.searched = false;
}

/// Sets the answer and what was tried, and returns the scenario with that answer. With `lighter`, the answer
/// for less load, it starts from that and leaves out the trade-offs.
Scenario findAnswer(Tuning& tuning, const Scenario& scenario, const std::vector<Axis>& axes,
                    const Effort& effort, const Row* lighter = nullptr) {
    Sizing sizing(scenario, tuning.aims, axes, effort,
                  lighter != nullptr ? lighter->pools.front().largest : 0);
    tuning.axes = sizing.axes();
    tuning.met = sizing.met();
    tuning.best = sizing.best();
    if (lighter == nullptr) tuning.tradeOffs = sizing.tradeOffs();
    tuning.tried = {effort.runs, sizing.tried(), sizing.notes()};
    return sizing.bestScenario();
}

}  // namespace

Tuning tune(const Scenario& scenario, const Aims& aims, const std::vector<Axis>& axes, const Effort& given) {
    const Effort effort = effortFor(aims, scenario, given);
    if (aims.headroom && scenario.sources.empty())
        throw InputError(
            {POOLSCOPE_WORDING("Phrase", "headroom needs a [[source]], whose load can be raised")});

    Tuning tuning{.aims = aims};
    if (canCheck(scenario)) tuning.check = check(baseOfEvidence(scenario), effort.stop);
    std::optional<Warning> gap = obstacleToSizing(scenario, tuning.check);
    if (!gap && axes.empty() && recordingIn(scenario) == nullptr) gap = obstacleInRun(scenario, effort);
    if (gap) {
        declineToSize(tuning, scenario, *gap, effort);
        return tuning;
    }

    Stages stages(effort);
    Effort quietly = effort.unwatched();
    quietly.finished = [&stages](const Row& /*row*/) { stages.step(); };
    Effort searching = effort;
    searching.finished = [&](const Row& row) {
        stages.step();
        if (effort.finished) effort.finished(row);
    };

    stages.begin(0.65);
    const Scenario best = findAnswer(tuning, scenario, axes, searching);

    stages.begin(0.7);
    if (tuning.met && !best.sources.empty())
        tuning.headroom = headroomOf(best, aims.goals, aims.headroom.value_or(0), quietly);

    stages.begin(1);
    if (!aims.headroom && tuning.headroom && *tuning.headroom < comfortableHeadroom) {
        Tuning heavier{.aims = aims};
        findAnswer(heavier, withLoadScaled(scenario, 1 + comfortableHeadroom), axes, quietly, &tuning.best);
        if (heavier.met) tuning.comfortable = heavier.best;
    }
    if (!tuning.met) tuning.bottleneck = findBottleneck(best, tuning.best, aims, effort);

    std::ranges::move(caveatsOn(best, effort.runs), std::back_inserter(tuning.tried.notes));
    tuning.doubts = doubtsAboutAnswer(tuning, best, effort);
    if (const std::optional<Phrase> doubt = doubtFrom(tuning.check))
        tuning.doubts.insert(tuning.doubts.begin(), *doubt);
    tuning.assumptions = assumptionsOf(best);
    return tuning;
}

}  // namespace poolscope
