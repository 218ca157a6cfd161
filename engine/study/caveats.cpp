#include "poolscope/study/caveats.h"

#include <algorithm>
#include <cmath>

#include "poolscope/files/notes.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/setup.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/visits.h"

namespace poolscope {
namespace {

/// Losses come in clusters, so a few expected ones say little.
constexpr double leastLosses = 20;
constexpr double leastBeyondPercentile = 5;
constexpr double leastTasksPerWorker = 20;
constexpr double tolerableLoss = 0.05;
constexpr double tolerableWait = 20;  // This is a multiple of the mean work.

std::string whole(double number) {
    return std::to_string(std::llround(std::min(number, 1e18)));
}

std::vector<Phrase> doubtsAboutSources(const Row& row, const Goals& goals) {
    std::vector<Phrase> doubts;
    for (const Row& source : row.sources) {
        const auto covers = [&source](const Goal& goal) {
            return goal.source.empty() || goal.source == source.source;
        };
        const double lost = source.mean(Metric::Lost);
        if (std::ranges::none_of(goals, covers) && (lost > tolerableLoss || !keepsUp(source))) {
            doubts.push_back({POOLSCOPE_WORDING("Phrase",
                                                "No goal covers the source %1, which loses %2 or falls "
                                                "behind. Add a goal for it, unless that may be."),
                              {source.source, figureText(Metric::Lost, lost)}});
        }
    }
    return doubts;
}

double shareBeyond(Metric percentile) {
    if (percentile == Metric::P50) return 0.5;
    return percentile == Metric::P95 ? 0.05 : 0.01;
}

}  // namespace

std::vector<Phrase> caveatsOn(const Scenario& scenario, int runs) {
    std::vector<Phrase> caveats = notesOn(scenario);
    if (runs == 1)
        caveats.push_back({POOLSCOPE_WORDING(
            "Phrase", "One run gives no confidence interval, so its bounds are just its figures.")});
    return caveats;
}

std::vector<Phrase> assumptionsOf(const Scenario& scenario) {
    const Setup setup = finalSetup(scenario);
    const auto any = [&setup](Pace pace) { return std::ranges::count(setup.sources, pace, &Load::pace) > 0; };
    std::vector<Phrase> assumed;
    if (any(Pace::Rate))
        assumed.push_back({POOLSCOPE_WORDING(
            "Phrase", "Tasks arrive at random, each on its own. Traffic that comes in bursts needs more.")});
    if (any(Pace::Every))
        assumed.push_back(
            {POOLSCOPE_WORDING("Phrase", "Tasks arrive at even gaps. Random arrivals would need more.")});
    if (any(Pace::Trace))
        assumed.push_back({POOLSCOPE_WORDING("Phrase",
                                             "Traffic will be like the trace. Every run replays it, so the "
                                             "interval does not show how another day might differ.")});
    const auto fixed = [&setup](const Load& visit) {
        const Distribution& work = visit.traits.work;
        const Calls& calls = setup.sources[visit.route.source].calls;
        const auto& trace = setup.sources[visit.route.source].trace;
        if (trace && trace->data->recording != nullptr && !visit.route.call.empty()) return false;
        return !visit.workIsTraced && work.shape == Shape::Fixed && work.first > timeIn(calls) / 2;
    };
    if (std::ranges::any_of(visitsOf(setup), fixed))
        assumed.push_back({POOLSCOPE_WORDING(
            "Phrase",
            "Every task of a source takes just as long. Work that varies would make tasks wait more.")});
    assumed.push_back(
        {!setup.nodes.resources.empty() || setup.cores != unbounded
             ? POOLSCOPE_WORDING("Phrase",
                                 "Tasks share only the resources and cores that are set here. Nothing else "
                                 "slows down under more workers.")
             : POOLSCOPE_WORDING(
                   "Phrase",
                   "A task takes no longer when more run at once: no database, lock or CPU limits them.")});
    return assumed;
}

std::vector<Phrase> doubtsFromGuesses(const Scenario& scenario) {
    const auto guessed = [&scenario](std::string_view key) { return isGuessed(scenario.guessed, key); };
    std::vector<Phrase> doubts;
    if (guessed(guess::rate) || guessed(guess::work))
        doubts.push_back({POOLSCOPE_WORDING(
            "Phrase",
            "The load is made up, so these sizes are too. A load test or an access log would settle them.")});
    if (guessed(guess::calls))
        doubts.push_back({POOLSCOPE_WORDING("Phrase",
                                            "These sizes rest on a guess at the calls between the pools. A "
                                            "thread dump taken under load would settle them.")});
    if (guessed(guess::servedBy))
        doubts.push_back({POOLSCOPE_WORDING(
            "Phrase",
            "What limited the service in the load test is a guess. If it was something else, these sizes "
            "will not help. A thread dump taken under load would settle it.")});

    const Setup setup = initialSetup(scenario);
    for (const Load& source : setup.sources) {
        if (source.workIsTraced && source.trace && source.trace->data->wasUnfair()) {
            doubts.push_back({POOLSCOPE_WORDING(
                "Phrase",
                "The old service did not serve requests in their order, so their mean work is known but not "
                "its spread. The response times here are probably too long. If you know the work's p50 and "
                "p99, give them as the source's work.")});
        }
        const std::optional<NodeId> set = findResource(setup, ResourceKind::Connections);
        if (!set || !source.trace || source.traits.connections > 0 || !source.calls.empty()) continue;
        const Trace& trace = *source.trace->data;
        if (trace.replies.served == 0 || trace.replies.served == std::ssize(trace.requests)) continue;
        const double factor =
            static_cast<double>(trace.requests.size()) / static_cast<double>(trace.replies.served);
        doubts.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "The %1 connections were enough for the requests that were served, but the test does not "
                 "show how long a task holds one. For the whole load it may take up to %2."),
             {std::to_string(setup.nodes.resource(*set).settings.size),
              whole(std::ceil(setup.nodes.resource(*set).settings.size * factor * 1.25))}});
    }
    return doubts;
}

std::optional<int> queueForPause(const Scenario& answer, const Row& row, NodeId pool) {
    constexpr double pauseSeconds = 0.1;
    const double piledUp = row.pools[pool].rate * pauseSeconds;
    const PoolSettings settings = finalSetup(answer).nodes.pool(pool).settings;
    const double idle = std::max(usableWorkers(settings) - row.pools[pool].busyWorkers, 0.0);
    const bool hasRoom =
        settings.queue >= piledUp / 2 || piledUp < 2 || (settings.core < settings.max && idle >= piledUp);
    return recordingIn(answer) == nullptr || hasRoom ? std::nullopt
                                                     : std::optional(static_cast<int>(std::ceil(piledUp)));
}

std::vector<Phrase> doubtsAboutPauses(const Scenario& answer, const Row& row) {
    std::vector<Phrase> doubts;
    const Setup setup = finalSetup(answer);
    for (NodeId id = 0; id < std::ssize(row.pools); ++id) {
        const PoolSetup& pool = setup.nodes.pool(id);
        const std::optional<int> slots = queueForPause(answer, row, id);
        if (!slots) continue;
        doubts.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "A queue of %1 leaves %2 no room for a pause. A real JVM has pauses that a "
                               "replay lacks, after which tasks come in a bunch and are refused beside idle "
                               "workers. A queue of %3 holds what comes in 100 ms."),
             {std::to_string(pool.settings.queue), pool.name, std::to_string(*slots)}});
    }
    return doubts;
}

std::vector<Phrase> doubtsAbout(const Row& row, const Goals& goals, int runs) {
    std::vector<Phrase> doubts;
    for (const Goal& goal : goals) {
        const double tasks = row.of(goal.source).submitted * runs;
        const double completed = row.of(goal.source).completed;
        if (goal.metric == Metric::Lost && goal.limit == 0) {
            doubts.push_back(
                {POOLSCOPE_WORDING(
                     "Phrase",
                     "No run is long enough to show that nothing is ever lost. These had %1 tasks in all."),
                 {whole(tasks)}});
        } else if (goal.metric == Metric::Lost && tasks * goal.limit < leastLosses) {
            doubts.push_back(
                {POOLSCOPE_WORDING(
                     "Phrase",
                     "The runs were too short to support %1: they had %2 tasks in all, and it "
                     "takes about %3. Make them longer, or make more. A trace must itself be longer."),
                 {formatGoal(goal), whole(tasks), whole(leastLosses / goal.limit)}});
        } else if (isResponse(goal.metric) && completed * shareBeyond(goal.metric) < leastBeyondPercentile) {
            doubts.push_back({POOLSCOPE_WORDING("Phrase",
                                                "The runs were too short to support %1: each completed %2 "
                                                "tasks, and it takes about %3. Make them longer."),
                              {formatGoal(goal), whole(completed),
                               whole(leastBeyondPercentile / shareBeyond(goal.metric))}});
        }
    }
    std::ranges::move(doubtsAboutSources(row, goals), std::back_inserter(doubts));
    if (row.pools.size() > 1 && row.warnsOf("silent-loss"))
        doubts.push_back({POOLSCOPE_WORDING("Phrase",
                                            "A pool silently discards tasks. If no request waits for such a "
                                            "task, the percentage of lost requests does not include it.")});

    const double work = 1000 * row.busiestPool().busyWorkers / row.mean(Metric::Throughput);
    const double response = row.mean(Metric::P99);
    constexpr double harmlessMilliseconds = 1000;  // A quicker response is not worth a warning.
    if (response > std::max(tolerableWait * work, harmlessMilliseconds) &&
        std::ranges::none_of(goals, isResponse, &Goal::metric)) {
        doubts.push_back({POOLSCOPE_WORDING("Phrase",
                                            "No goal limits waiting, and the p99 response is %1. Add a goal "
                                            "for it, or a long queue will stand in for workers."),
                          {figureText(Metric::P99, response)}});
    }
    const double lost = row.mean(Metric::Lost);
    if (lost > tolerableLoss && std::ranges::all_of(goals, isResponse, &Goal::metric)) {
        doubts.push_back({POOLSCOPE_WORDING("Phrase",
                                            "No goal limits loss, and this pool loses %1. Add a goal for it, "
                                            "or rejecting will stand in for speed."),
                          {figureText(Metric::Lost, lost)}});
    }
    if (row.completed < leastTasksPerWorker * row.busiestPool().busyWorkers) {
        doubts.push_back({POOLSCOPE_WORDING("Phrase",
                                            "The runs were too short for the pool to settle: a worker did "
                                            "only about %1 tasks, so the empty start flatters it."),
                          {whole(row.completed / row.busiestPool().busyWorkers)}});
    }
    return doubts;
}

}  // namespace poolscope
