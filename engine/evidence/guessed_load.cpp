#include "poolscope/evidence/guessed_load.h"

#include <algorithm>
#include <cmath>

#include "poolscope/scenario/guesses.h"

namespace poolscope::evidence {
namespace {

using namespace std::chrono_literals;

constexpr int mostBusy = 1000;  // Real threads must be able to play the scenario.
constexpr double secondsToFill = 8;

Distribution workWithMean(Span mean) {
    return Distribution{Shape::Lognormal, 800ms, 2400ms}.withMean(std::max<Span>(mean, 1us));
}

void takeSeenLoad(Scenario& scenario, const SeenLoad& seen) {
    SourceEntry& source = scenario.sources.front();
    if (seen.rate) source.load.rate = std::max(std::round(*seen.rate * 100) / 100, 0.01);
    if (!source.load.task.connections) return;
    if (!seen.onConnection || !seen.work) {
        scenario.guessed.emplace_back(guess::connection);
        return;
    }
    source.load.task = {.work = workWithMean(*seen.work)};
    source.calls = {{.name = "query", .task = {.work = workWithMean(*seen.onConnection), .connections = 1}}};
}

}  // namespace

int workersOf(const FoundPool& pool) {
    constexpr int enoughToWatch = 40;
    const int workers = usableWorkers(pool.settings);
    return std::min(workers == unbounded ? std::max(pool.settings.core, enoughToWatch) : workers, mostBusy);
}

Scenario withGuessedLoad(const FoundPool& pool) {
    Scenario scenario = withoutLoad(pool);
    scenario.guessed.insert(scenario.guessed.end(), {std::string(guess::rate), std::string(guess::work)});
    scenario.duration = 60s;

    const Span median =
        pool.callersWait == noWait || pool.callersWait == endless ? Span(800ms) : pool.callersWait / 4;
    const Distribution work = pool.load.work
                                  ? workWithMean(*pool.load.work + pool.load.onConnection.value_or(Span{}))
                                  : Distribution{Shape::Lognormal, median, median * 3};
    const int busy = std::min(workersOf(pool), pool.mostConnections());
    const double served = busy / toSeconds(work.mean());
    const double filling =
        pool.settings.queue == unbounded ? 0 : std::min(pool.settings.queue / secondsToFill, 500.0);
    const double rate = std::min(served + std::max(served * overloadMargin, filling), 1e5);

    LoadKeys load{.rate = std::ceil(rate), .callers = 4, .task = {.work = work}};
    if (pool.connections) load.task.connections = 1;
    if (pool.callersWait != noWait) {
        load.task.wait = pool.callersWait;
        load.callers = std::min(2 * (busy + std::min(pool.settings.queue, mostBusy)), mostBusy);
    }
    scenario.sources = {{.name = "app", .load = load}};
    if (pool.load.rate || pool.load.work) takeSeenLoad(scenario, pool.load);
    return scenario;
}

}  // namespace poolscope::evidence
