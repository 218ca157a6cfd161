#include "poolscope/evidence/suspects/staging.h"

#include <algorithm>
#include <cmath>

#include "poolscope/evidence/presets.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/text/identifiers.h"

namespace poolscope::evidence::suspect {

FoundPool withoutConnections(FoundPool pool) {
    pool.connections.reset();
    std::erase_if(pool.bases, [](const auto& entry) { return partOf(entry.first) == Part::Connections; });
    return pool;
}

FoundPool withSeveralWorkers(FoundPool pool) {
    constexpr int several = 4;
    if (workersOf(pool) >= several) return pool;
    for (const Key key : {Key::Core, Key::Max})
        pool.set(key, several, guessBecause(POOLSCOPE_WORDING("Phrase", "this suspect needs it so")));
    return pool;
}

FoundPool withConnections(FoundPool pool) {
    const Basis madeUp = guessBecause(POOLSCOPE_WORDING("Phrase", "no file gives it"));
    if (!pool.connections) {
        pool.connections = defaultsOf("hikaricp").connections;
        for (const Key key : {Key::WhenExhausted, Key::MaxWait}) pool.bases[key] = madeUp;
        pool.set(Key::Size, std::clamp<std::int64_t>(workersOf(pool) / 2, 1, pool.value(Key::Size)), madeUp);
    }
    // Other pools must be sharing the connections, so this one stands for them all.
    if (const std::int64_t size = pool.value(Key::Size); size >= usableWorkers(pool.settings)) {
        const Basis shared =
            guessBecause(POOLSCOPE_WORDING("Phrase", "there must be more threads than connections"));
        for (const Key key : {Key::Core, Key::Max})
            pool.set(key, std::min<std::int64_t>(2 * size, limit::size), shared);
    }
    return pool;
}

Scenario underLoad(const FoundPool& pool, double busyWorkers) {
    using namespace std::chrono_literals;
    Scenario scenario = withoutLoad(pool);
    scenario.dump.reset();
    scenario.guessed.insert(scenario.guessed.end(), {std::string(guess::rate), std::string(guess::work)});
    scenario.duration = 60s;
    LoadKeys load{.rate = std::ceil(busyWorkers / secondsOfWork * 10) / 10,
                  .callers = 4,
                  .task = {.work = Distribution{Shape::Lognormal, 220ms, 700ms}}};
    if (pool.connections) load.task.connections = 1;
    scenario.sources = {{.name = "app", .load = load}};
    return scenario;
}

double overrunning(int size, const FoundPool& pool) {
    constexpr double secondsToFill = 10;
    return size * (1 + overloadMargin) + std::max(workersOf(pool) * secondsOfWork / secondsToFill, 0.5);
}

Scenario overrunningConnections(const FoundPool& given) {
    const FoundPool pool = withConnections(given);
    return underLoad(pool, overrunning(pool.mostConnections(), pool));
}

std::string addResource(Scenario& scenario, ResourceKind kind, const std::string& name, int size) {
    ResourceKeys keys{.name = identifiersFor({name}, std::string(nameOf(kind))).front(), .kind = kind};
    if (keys.name == scenario.nodes.name(0) || keys.name == "connections") keys.name += "2";
    if (size > 0) keys.size = size;
    return scenario.nodes.resources.emplace_back(std::move(keys)).name;
}

void addBurst(Scenario& scenario, Instant at, std::int64_t tasks) {
    LoadKeys sudden = scenario.sources.front().load;
    sudden.rate.reset();
    scenario.sources.push_back(
        {.name = "burst", .start = at, .count = tasks, .every = Span{}, .load = sudden});
}

Scenario underBurst(const FoundPool& pool, std::int64_t tasks) {
    constexpr double lightShare = 0.1;
    Scenario scenario = underLoad(withoutConnections(pool), workersOf(pool) * lightShare);
    addBurst(scenario, std::chrono::seconds(10), tasks);
    return scenario;
}

}  // namespace poolscope::evidence::suspect
