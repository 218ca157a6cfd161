#include "poolscope/exchange/guessed_load.h"

#include <algorithm>
#include <cmath>

#include "poolscope/scenario/guesses.h"

namespace poolscope::exchange {
namespace {

using namespace std::chrono_literals;

constexpr int mostBusy = 1000;  // real threads must be able to play it
constexpr double secondsToFill = 8;

/// How many tasks it can work on at once. With no limit, enough to watch it grow.
int capacityOf(const Setup& setup) {
    const PoolSettings& pool = setup.pool;
    const int workers = usableWorkers(pool);
    return std::min(workers == unbounded ? std::max(pool.core, 40) : workers,
                    setup.connections ? setup.connections->size : unbounded);
}

}  // namespace

Scenario withGuessedLoad(const FoundPool& pool) {
    const Setup& setup = pool.setup;
    Scenario scenario = withoutLoad(pool);
    scenario.guessed.insert(scenario.guessed.end(), {std::string(guess::rate), std::string(guess::work)});
    scenario.duration = 60s;

    const Span median = pool.callersWait == noWait ? Span(800ms) : pool.callersWait / 4;
    const Distribution work{Shape::Lognormal, median, median * 3};
    const int busy = std::min(capacityOf(setup), mostBusy);
    const double served = busy / toSeconds(work.mean());
    const double filling =
        setup.pool.queue == unbounded ? 0 : std::min(setup.pool.queue / secondsToFill, 500.0);
    const double rate = pool.shutDown ? served / 2 : served + std::max(served * 0.3, filling);

    LoadKeys load{.rate = std::ceil(rate), .callers = 4, .task = {.work = work}};
    if (setup.connections) load.task.connections = 1;
    if (pool.callersWait != noWait) {
        load.task.wait = pool.callersWait;
        load.callers = std::min(2 * (busy + std::min(setup.pool.queue, mostBusy)), mostBusy);
    }
    scenario.sources = {{.name = "app", .load = load}};
    if (pool.shutDown) scenario.changes = {{.at = 5s, .action = Action::Shutdown}};
    return scenario;
}

}  // namespace poolscope::exchange
