#include "poolscope/study/tuning.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/study/caveats.h"
#include "poolscope/study/obstacles.h"
#include "poolscope/study/run_length.h"
#include "poolscope/study/safe_change.h"
#include "poolscope/study/sizing.h"
#include "poolscope/text/number_text.h"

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

    /// Returns the same effort, with a step for each row that it finishes.
    Effort stepping(Effort effort) {
        effort.finished = [this, finished = effort.finished](const Row& row) {
            step();
            if (finished) finished(row);
        };
        return effort;
    }

private:
    std::function<void(double)> m_report;
    double m_share = 0;
    double m_end = 0;
};

std::vector<Phrase> doubtsAboutAnswer(const Tuning& tuning, const Scenario& best, const Effort& effort) {
    std::vector<Phrase> doubts =
        doubtsAbout(tuning.best, tuning.aims.goals, isRandom(best) && !hasTrace(best) ? effort.runs : 1);
    std::ranges::move(doubtsFromGuesses(best), std::back_inserter(doubts));
    const std::vector<Phrase> pauses = doubtsAboutPauses(best, tuning.best);
    doubts.insert(doubts.begin(), pauses.begin(), pauses.end());
    if (tuning.best.warnsOf("overloaded")) {
        const bool callersHelp = tuning.best.mean(Metric::CallerRan) > 0;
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

/// Measures the present settings. If any size would be made up, it says so, and leaves `searched` false.
Tuning beginTuning(const Scenario& scenario, const Aims& aims, bool isVaried, const Effort& effort) {
    if (aims.headroom && scenario.sources.empty())
        throw InputError(
            {POOLSCOPE_WORDING("Phrase", "headroom needs a [[source]], whose load can be raised")});
    Tuning tuning{.aims = aims, .isAsRecorded = isAsRecorded(scenario)};
    // A varied key may be what gives the scenario its end.
    if (isVaried && lengthOfLoad(scenario) == endless && !isIllustration(scenario)) return tuning;
    requireEnd(scenario);
    if (canCheck(scenario)) tuning.check = check(baseOfEvidence(scenario), effort.stop);
    std::optional<Warning> gap =
        isIllustration(scenario) ? lackOfLoad(scenario) : obstacleToSizing(scenario, tuning.check);
    if (!gap && !isVaried && recordingIn(scenario) == nullptr) gap = obstacleInRun(scenario, effort);
    tuning.best = tuning.present = measure(scenario, aims, effort);
    if (!gap && !keepsUp(tuning.present)) gap = lackOfRate(scenario);
    if (gap) {
        tuning.tried = {effort.runs, {tuning.best}, caveatsOn(scenario, effort.runs)};
        tuning.bottleneck = {gap->code, gap->text};
        tuning.searched = false;
    }
    return tuning;
}

/// A search sets the tuning's `met`, `best` and `tried`, and its `aims` if it adds to them. It must stay this
/// far within each limit.
using SearchStep = std::function<void(const Scenario& scenario, const Effort& effort, double margin)>;

Aims tightened(Aims aims, double margin) {
    for (Goal& goal : aims.goals) goal.limit *= goal.metric == Metric::Goodput ? 1 : 1 - margin;
    return aims;
}

Row measureWith(const Combination& set, const Scenario& scenario, const Aims& aims, const Effort& effort) {
    Row row = measure(withValues(scenario, set), aims, effort);
    row.set = set;
    return row;
}

/// An answer that fails on other seeds or in longer runs is no answer. The search then goes on with such
/// runs, and at last with a margin too. This returns the scenario that was searched last.
Scenario searchUntilItHolds(Tuning& tuning, const Scenario& scenario, const Effort& effort,
                            const SearchStep& search) {
    constexpr std::array margins{0.0, 0.0, 0.25};
    constexpr int leastLongRuns = 3;
    Scenario searched = scenario;
    Effort harder = effort;
    for (int round = 0; round < std::ssize(margins); ++round) {
        search(searched, harder, margins.at(round));
        if (!tuning.met) return searched;
        const Scenario answer = withValues(scenario, tuning.best.set);
        if (round > 0) {
            tuning.best = measureWith(tuning.best.set, scenario, tuning.aims, effort);
            for (Row& row : tuning.tradeOffs) row = measureWith(row.set, scenario, tuning.aims, effort);
            tuning.tried.runs = effort.runs;
        }
        tuning.verification = verify(answer, tuning.aims, effort.unwatched(), round + 1);
        if (tuning.verification.holds && meets(withoutIntervals(tuning.best), tuning.aims.goals))
            return searched;
        const std::optional<Scenario> longer = tenTimesAsLong(scenario);
        searched = onOtherSeeds(longer.value_or(scenario), round + 1);
        harder.runs = longer ? std::max(effort.runs / 3, leastLongRuns) : std::min(2 * effort.runs, mostRuns);
    }
    tuning.met = false;
    tuning.bottleneck = {
        "precision",
        {POOLSCOPE_WORDING(
            "Phrase",
            "Each answer that met the goals missed them on other seeds, or in longer runs. The runs differ "
            "too much to name a size. Make them longer, or make more of them.")}};
    return searched;
}

/// Returns the answer with room for a pause in each queue that it may lengthen, if that meets the aims too.
Row withRoomForPauses(const Row& best, const Scenario& scenario, const std::vector<Size>& sizes,
                      const Aims& aims, const Effort& effort) {
    Combination set = best.set;
    const Scenario answer = withValues(scenario, set);
    const std::vector<SettingChange> changes = changesBy(set, scenario);
    for (const Size& size : sizes) {
        if (size.kind != Size::Kind::Queue ||
            std::ranges::count(changes, size.node, &SettingChange::node) == 0)
            continue;
        const std::optional<int> slots = queueForPause(answer, best, size.node);
        if (!slots) continue;
        const auto known = std::ranges::find(set, size.key, &Assignment::key);
        (known != set.end() ? *known : set.emplace_back(Assignment{size.key})).value = std::to_string(*slots);
    }
    if (set == best.set) return best;
    const Row mended = measureWith(set, scenario, aims, effort);
    return meetsAims(mended, aims) ? mended : best;
}

/// With fewer workers than clients, a server keeps serving some connections while the others starve, which no
/// replay shows. So a pool that is changed at all gets a worker for each client.
Row withWorkerForEachClient(const Row& best, const Scenario& scenario, const Aims& aims,
                            const Effort& effort) {
    const Setup setup = initialSetup(scenario);
    Combination set = best.set;
    for (const SettingChange& change : changesBy(set, scenario)) {
        const KeyParts parts = partsOfKey(change.key);
        const ObservedPool* observed = parts.setsWorkers() ? observedPoolOf(setup, change.node) : nullptr;
        if (observed == nullptr) continue;
        int clients = 0;
        for (const Load& source : setup.sources)
            clients += source.pool == change.node ? source.tracedClients() : 0;
        const auto own = std::ranges::find(set, change.key, &Assignment::key);
        if (clients > 0 && own != set.end() && parseNumber(own->value) < clients + observed->leased)
            own->value = std::to_string(clients + observed->leased);
    }
    return set == best.set ? best : measureWith(set, scenario, aims, effort);
}

/// Sets the answer and what was tried. With `lighter`, the answer for less load, it starts from that and
/// leaves out the trade-offs.
void findSmallestOnce(Tuning& tuning, const Scenario& scenario, const Aims& aims,
                      const std::vector<Axis>& axes, const Effort& effort, const Row* lighter = nullptr) {
    Sizing sizing(scenario, aims, axes, effort, lighter != nullptr ? lighter->pools.front().largest : 0);
    tuning.axes = sizing.axes();
    tuning.met = sizing.met();
    tuning.best = sizing.best();
    if (lighter == nullptr) tuning.tradeOffs = sizing.tradeOffs();
    tuning.tried = {effort.runs, sizing.tried(), sizing.notes()};
    if (tuning.met && axes.empty()) {
        tuning.best = withWorkerForEachClient(tuning.best, scenario, aims, effort);
        tuning.best = withRoomForPauses(tuning.best, scenario, sizesOf(withValues(scenario, tuning.best.set)),
                                        aims, effort);
    }
    if (tuning.best.set != sizing.best().set) tuning.tradeOffs.clear();
}

/// Says where a safe change falls short of what its defaults would lead a reader to expect.
std::vector<Phrase> doubtsAboutDefaults(const Tuning& tuning, const Aims& given, const Row& unqueued) {
    const auto isRelaxed = [&given](const Goal& goal) {
        return goal.metric == Metric::Lost && goal.limit > safeLoss &&
               std::ranges::count(given.goals, goal) == 0;
    };
    std::vector<Phrase> doubts;
    if (tuning.met && std::ranges::any_of(tuning.aims.goals, isRelaxed))
        doubts.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "Even with no limits, %1 is lost. No size mends that part, so the goal for "
                               "loss allows for it. The findings of a run say what causes it."),
             {figureText(Metric::Lost, unqueued.mean(Metric::Lost))}});
    if (!given.headroom && !tuning.changes.empty() && tuning.headroom.value_or(1) < comfortableHeadroom)
        doubts.push_back({POOLSCOPE_WORDING(
            "Phrase",
            "Another limit would be reached before the load has grown by a quarter. It was left alone, since "
            "it meets the goals today. Add a goal for headroom to raise it too.")});
    return doubts;
}

/// Says what the answer rests on or, with no answer, takes back the nearest miss.
void conclude(Tuning& tuning, const Scenario& scenario, const Effort& effort) {
    if (!tuning.met) tuning.best = tuning.present;
    const Scenario best = withValues(scenario, tuning.best.set);
    tuning.changes = changesBy(tuning.best.set, scenario);
    std::ranges::move(caveatsOn(best, effort.runs), std::back_inserter(tuning.tried.notes));
    tuning.doubts = tuning.met ? doubtsAboutAnswer(tuning, best, effort) : doubtsFromGuesses(best);
    if (const std::optional<Phrase> doubt = doubtFrom(tuning.check))
        tuning.doubts.insert(tuning.doubts.begin(), *doubt);
    tuning.assumptions = assumptionsOf(best);
    tuning.restsOn = premisesOf(best, tuning.changes, tuning.check);
}

}  // namespace

std::optional<double> realOrSimulated(Metric metric, const std::optional<Check>& real, const Row& simulated) {
    return real ? real->recorded.figure(metric) : simulated.knownMean(metric);
}

std::optional<double> Tuning::figureBefore(Metric metric) const {
    return realOrSimulated(metric, isAsRecorded ? check : std::nullopt, present);
}

Tuning findSafeChange(const Scenario& scenario, const Aims& aims, const std::vector<std::string>& keep,
                      const Effort& effort) {
    const Effort fitted = effortFor(aims, scenario, effort);
    const std::vector<Size> sizes = sizesOf(scenario, keep);
    Tuning tuning = beginTuning(scenario, aims, false, fitted);
    if (!tuning.searched) return tuning;
    Stages stages(fitted);
    stages.begin(0.8);
    const Row unqueued = measure(withNoQueueing(scenario), aims, fitted);
    const Setup setup = initialSetup(scenario);
    const double realP99 = tuning.isAsRecorded ? tuning.figureBefore(Metric::P99).value_or(0) : 0;
    const std::vector<Goals> goalLists =
        safeGoals(aims.goals, tuning.present, unqueued, defaultP99(setup, tuning.present, unqueued, realP99));
    tuning.aims.forbidsSilentLoss = hasUnawaitedCalls(setup);
    const auto search = [&](const Scenario& run, const Effort& harder, double margin) {
        const Row present = run == scenario ? tuning.present : measure(run, aims, harder);
        for (const Goals& goals : goalLists) {
            tuning.aims.goals = goals;
            SafeChange change(run, sizes, tightened(tuning.aims, margin), harder, present, unqueued);
            const std::optional<Row> best = change.find();
            tuning.tried = {harder.runs, change.tried()};
            tuning.met = best.has_value();
            if (!best) continue;
            tuning.best = withRoomForPauses(withWorkerForEachClient(*best, run, tuning.aims, harder), run,
                                            sizes, tuning.aims, harder);
            return;
        }
    };
    const Scenario searched =
        searchUntilItHolds(tuning, scenario, stages.stepping(fitted.unwatched()), search);
    if (tuning.met && tuning.best.set.empty()) {
        tuning.bottleneck = goalThatOnlyReplayMeets(tuning);
        tuning.searched = tuning.met = !tuning.bottleneck;
    }

    stages.begin(1);
    if (tuning.met && !scenario.sources.empty())
        tuning.headroom = headroomOf(withValues(scenario, tuning.best.set), tuning.aims.goals,
                                     aims.headroom.value_or(0), stages.stepping(fitted.unwatched()));
    if (!tuning.met && !tuning.bottleneck)
        tuning.bottleneck = findLimitOnChange(searched, tuning.present, tuning.aims, keep, fitted);
    for (const Assignment& each : tuning.best.set) tuning.axes.push_back({each.key, {each.value}});
    conclude(tuning, scenario, fitted);
    std::ranges::move(
        doubtsAboutDefaults(tuning, aims, unqueued),
        std::inserter(tuning.doubts, tuning.doubts.begin() + (doubtFrom(tuning.check) ? 1 : 0)));
    const Variants variants(scenario, tuning.met ? tuning.axes : std::vector<Axis>{});
    tuning.tried.notes.insert(tuning.tried.notes.begin(), variants.notes().begin(), variants.notes().end());
    return tuning;
}

Tuning findSmallest(const Scenario& scenario, const Aims& aims, const std::vector<Axis>& axes,
                    const Effort& effort) {
    if (aims.goals.empty())
        throw InputError({POOLSCOPE_WORDING("Phrase", "the smallest pool needs a goal, such as lost<=0.1%")});
    const Effort fitted = effortFor(aims, scenario, effort);
    Tuning tuning = beginTuning(scenario, aims, !axes.empty(), fitted);
    tuning.isSmallest = true;
    if (!tuning.searched) return tuning;
    Stages stages(fitted);
    const Effort quietly = stages.stepping(fitted.unwatched());
    stages.begin(0.65);
    tuning.aims.forbidsSilentLoss = axes.empty() && hasUnawaitedCalls(initialSetup(scenario));
    const auto search = [&](const Scenario& run, const Effort& harder, double margin) {
        findSmallestOnce(tuning, run, tightened(aims, margin), axes, harder);
    };
    const Scenario searched = searchUntilItHolds(tuning, scenario, stages.stepping(fitted), search);

    stages.begin(0.7);
    if (tuning.met && !scenario.sources.empty())
        tuning.headroom =
            headroomOf(withValues(scenario, tuning.best.set), aims.goals, aims.headroom.value_or(0), quietly);
    stages.begin(1);
    if (!aims.headroom && tuning.headroom && *tuning.headroom < comfortableHeadroom) {
        Tuning heavier;
        findSmallestOnce(heavier, withLoadScaled(scenario, 1 + comfortableHeadroom), aims, axes, quietly,
                         &tuning.best);
        if (heavier.met) tuning.comfortable = heavier.best;
    }
    if (!tuning.met && !tuning.bottleneck)
        tuning.bottleneck = findBottleneck(withValues(searched, tuning.best.set), tuning.best, aims, fitted);
    if (tuning.present.pools.empty()) tuning.present = {.pools = tuning.best.pools};
    conclude(tuning, scenario, fitted);
    return tuning;
}

}  // namespace poolscope
