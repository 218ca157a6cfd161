#include "poolscope/evidence/illustration.h"

#include <algorithm>

#include "poolscope/evidence/other_executors.h"
#include "poolscope/evidence/suspects/staging.h"
#include "poolscope/scenario/guesses.h"

namespace poolscope::evidence {
namespace {

std::string codeOf(const Suspect* suspect) {
    return suspect != nullptr ? std::string(suspect->code) : "light-load";
}

Scenario underLightLoad(const FoundPool& pool) {
    constexpr double lightShare = 0.2;
    const int narrowest =
        std::min(std::clamp(pool.settings.core, 1, workersOf(pool)), pool.mostConnections());
    Scenario scenario = suspect::underLoad(pool, narrowest * lightShare);
    if (pool.callersWait == noWait) return scenario;
    LoadKeys& load = scenario.sources.front().load;
    load.task.wait = pool.callersWait;
    load.callers = 2 * workersOf(pool);
    // A healthy task ends long before its caller would give up.
    if (pool.callersWait < std::chrono::seconds(2))
        load.task.work = Distribution{Shape::Lognormal, pool.callersWait / 8, pool.callersWait / 3};
    return scenario;
}

/// Takes into the pool whatever the scenario had to add to it or change.
FoundPool asStaged(FoundPool pool, const Scenario& scenario) {
    const Setup setup = initialSetup(scenario);
    const FoundPool given = pool;
    const bool lends =
        !setup.nodes.resources.empty() && setup.nodes.resources.front().kind == ResourceKind::Connections;
    pool = lends ? suspect::withConnections(std::move(pool)) : suspect::withoutConnections(std::move(pool));
    pool.ofKind.kind = setup.nodes.pools.front().kind();
    pool.settings = setup.nodes.pools.front().settings;
    if (pool.ofKind.kind != PoolKind::ThreadPool) return pool;
    for (const Key key : {Key::Core, Key::Max, Key::Queue, Key::Prestart}) {
        if (pool.value(key) != given.value(key) && !pool.isGuess(key))
            pool.bases[key] = guessBecause(POOLSCOPE_WORDING("Phrase", "this suspect needs it so"));
    }
    return pool;
}

}  // namespace

const Suspect* firstPlayable(const std::vector<Suspect>& suspects) {
    const bool isPlayable =
        !suspects.empty() && suspects.front().actOut && suspects.front().standing != Standing::RuledOut;
    return isPlayable ? &suspects.front() : nullptr;
}

std::size_t poolSuffering(const Incident& incident, const Suspect* suspect) {
    const auto dumped = std::ranges::find(incident.threads.pools,
                                          suspect != nullptr ? suspect->dumpedPool : "", &DumpedPool::name);
    if (dumped == incident.threads.pools.end()) return 0;
    const auto pool = std::ranges::find(incident.pools, std::optional(dumped->counts), &FoundPool::dump);
    return pool != incident.pools.end() ? pool - incident.pools.begin() : 0;
}

bool suitsSystem(const Suspect* suspect) {
    return suspect == nullptr || suspect->code == "overloaded" || suspect->code == "connection-bound";
}

Reproduction illustrate(const FoundPool& pool, const Incident& incident, const Suspect* suspect) {
    if (pool.other && !incident.loadTest) {
        Scenario own = pool.jobs.empty() ? underLightLoad(pool) : withGuessedJobs(pool);
        own.illustrates = codeOf(nullptr);
        return {pool, std::move(own)};
    }
    const bool hasMetrics = pool.load.rate || pool.load.work;
    if ((incident.loadTest || hasMetrics) && (suspect == nullptr || suspect->isAboutLoad)) {
        Reproduction made = reproduce(pool, incident.loadTest);
        const bool isPartial = incident.loadTest ? incident.loadTest->data->lacksWork ||
                                                       isGuessed(made.scenario.guessed, guess::rate)
                                                 : !pool.load.rate || !pool.load.work;
        if (isPartial) made.scenario.illustrates = codeOf(suspect);
        if (isPartial && !incident.loadTest)
            confirm(made.scenario.guessed, pool.load.rate ? guess::rate : guess::work);
        return made;
    }
    Scenario scenario = suspect != nullptr ? suspect->actOut(pool) : underLightLoad(pool);
    scenario.illustrates = codeOf(suspect);
    return {suspect != nullptr ? asStaged(pool, scenario) : pool, std::move(scenario)};
}

SystemReproduction illustrate(const FoundSystem& system, const Incident& incident, const Suspect* suspect) {
    FoundSystem staged = system;
    staged.isJammed = suspect != nullptr;
    // The connections would hide a shortage of workers.
    if (!incident.loadTest && suspect != nullptr && suspect->code == "overloaded")
        staged.members[staged.suspect].borrows = false;
    SystemReproduction made = reproduce(staged, incident.loadTest);
    if (!incident.loadTest || incident.loadTest->data->lacksWork) made.scenario.illustrates = codeOf(suspect);
    return made;
}

}  // namespace poolscope::evidence
