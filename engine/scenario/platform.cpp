#include "poolscope/scenario/platform.h"

#include <algorithm>

#include "poolscope/pool/fork_join_pool.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/visits.h"

namespace poolscope {

PoolSetup withEquivalentSettings(PoolSetup pool, int java) {
    PoolSettings& settings = pool.settings;
    const KindSetup& own = pool.ofKind;
    if (own.kind == PoolKind::Scheduled) settings.max = std::max(settings.core, 1);
    if (stealsWork(own.kind)) settings.core = settings.max = own.parallelism;
    const ForkJoinSettings forkJoin{
        .parallelism = own.parallelism, .java = java, .isCommon = own.kind == PoolKind::Common};
    if (own.kind == PoolKind::Virtual || forkJoin.startsThreadPerTask())
        settings.core = settings.max = unbounded;
    return pool;
}

bool hasThreadPerTask(const PoolSetup& pool) {
    return isSizedByCores(pool.kind()) && pool.settings.max == unbounded;
}

bool dependsOnJava(const Setup& setup) {
    return std::ranges::any_of(setup.nodes.pools, [](const PoolSetup& pool) {
        return stealsWork(pool.kind()) || pool.kind() == PoolKind::Virtual;
    });
}

bool computes(const Setup& setup) {
    return std::ranges::any_of(visitsOf(setup),
                               [](const Load& visit) { return visit.traits.cpu.mean() > Span{}; });
}

std::vector<Phrase> unknownsOfVirtualThreads(const Setup& setup) {
    std::vector<Load> visits = visitsOf(setup);
    std::erase_if(visits, [&setup](const Load& visit) {
        return setup.nodes.pool(visit.pool).kind() != PoolKind::Virtual;
    });
    if (visits.empty()) return {};

    std::vector<Phrase> unknowns;
    if (setup.pinsInMonitors() &&
        std::ranges::none_of(visits, [](const Load& visit) { return visit.traits.inMonitor; }))
        unknowns.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "Whether the work waits inside synchronized is not known. If it does, JDK 21 "
                               "runs only %1 such tasks at once. Set synchronized to see that."),
             {std::to_string(setup.cores)}});
    if (!computes(setup))
        unknowns.push_back({POOLSCOPE_WORDING(
            "Phrase", "All the work is taken for waiting. Virtual threads make no work on a core faster.")});
    unknowns.push_back({POOLSCOPE_WORDING(
        "Phrase",
        "No pool holds tasks back any more, so whatever they call must have room for all of them.")});
    return unknowns;
}

void dropRestartKeys(Change& change) {
    change.pool.ofKind = {.parallelism = change.pool.ofKind.parallelism};
    change.job.reset();
    if (change.resource) change.resource->lockKind.reset();
    if (!change.machine || !change.machine->java) return;
    change.machine->java.reset();
    if (!change.machine->cores) change.machine.reset();
}

bool needsRestart(const Change& change, const Setup& setup) {
    Change inMidRun = change;
    dropRestartKeys(inMidRun);
    return inMidRun != change ||
           (change.machine && std::ranges::any_of(setup.nodes.pools, isSizedByCores, &PoolSetup::kind));
}

bool fitToKind(PoolKeys& keys, PoolKind kind) {
    PoolChange& settings = keys.settings;
    if (kind == PoolKind::Scheduled || kind == PoolKind::ForkJoin) {
        std::optional<int> size = settings.core ? settings.core : settings.max;
        settings.core = settings.max = std::nullopt;
        if (size && kind == PoolKind::Scheduled) settings.core = std::min(*size, limit::size);
        if (size && kind == PoolKind::ForkJoin)
            keys.ofKind.parallelism = std::clamp(*size, 1, limit::parallelism);
    }
    bool isWhole = true;
    const auto dropIfLacked = [&](std::string_view name, auto& field, auto /*form*/) {
        if (!field || hasKey(kind, name)) return;
        field.reset();
        isWhole = false;
    };
    forEachKey(keys, dropIfLacked);
    forEachKey(keys.ofKind, dropIfLacked);
    return isWhole;
}

void setKind(Scenario& scenario, NodeId pool, PoolKind kind) {
    const Setup setup = initialSetup(scenario);
    const PoolSetup& old = setup.nodes.pool(pool);
    if (old.kind() == kind) return;
    scenario.description.clear();  // The description was about another kind of pool.
    constexpr int usualWorkers = 8;
    const int usable = usableWorkers(old.settings);
    const int workers = usable == unbounded ? usualWorkers : usable;

    for (std::size_t job = 0; job < scenario.jobs.size(); ++job)
        scenario.jobs[job].pool = setup.nodes.name(setup.jobs[job].pool);
    PoolKeys& keys = scenario.nodes.pool(pool);
    keys = {.settings = {.core = workers, .max = workers}, .name = keys.name, .label = keys.label};
    if (kind != PoolKind::ThreadPool) keys.ofKind.kind = kind;
    fitToKind(keys, kind);
    reconcileKinds(scenario);
}

void reconcileKinds(Scenario& scenario) {
    const Setup setup = initialSetup(scenario);
    std::erase_if(scenario.jobs, [&setup](const JobEntry& job) {
        return setup.nodes.pool(poolOfJob(setup, job)).kind() != PoolKind::Scheduled;
    });
    const auto needsCores = [](const PoolKeys& pool) {
        const PoolKind kind = pool.ofKind.kind.value_or(PoolKind::ThreadPool);
        return isSizedByCores(kind) || (kind == PoolKind::ForkJoin && !pool.ofKind.parallelism);
    };
    // Virtual threads came with JDK 21.
    if (scenario.machine && setup.java < defaultJava &&
        std::ranges::count(setup.nodes.pools, PoolKind::Virtual, &PoolSetup::kind) > 0)
        scenario.machine->java = defaultJava;
    if (setup.cores != unbounded || std::ranges::none_of(scenario.nodes.pools, needsCores)) return;
    scenario.machine.emplace(scenario.machine.value_or(MachineKeys{})).cores = usualCores;
    if (!isGuessed(scenario.guessed, guess::cores)) scenario.guessed.emplace_back(guess::cores);
}

void addJob(Scenario& scenario, NodeId pool) {
    using namespace std::chrono_literals;
    const Setup setup = initialSetup(scenario);
    std::string name;
    for (std::size_t number = setup.jobs.size() + 1;
         name.empty() || std::ranges::count(setup.jobs, name, &JobSetup::name) > 0; ++number)
        name = "job" + std::to_string(number);
    scenario.jobs.push_back({.name = name,
                             .pool = setup.nodes.name(pool),
                             .fixedRate = 2s,
                             .work = {Distribution::fixed(500ms)}});
}

void removeJob(Scenario& scenario, const std::string& name) {
    // A default name tells a job's place, which is about to change.
    const Setup setup = initialSetup(scenario);
    for (std::size_t job = 0; job < scenario.jobs.size(); ++job)
        scenario.jobs[job].name = setup.jobs[job].name;
    std::erase_if(scenario.jobs, [&name](const JobEntry& job) { return job.name == name; });
}

void editJob(Scenario& scenario, const JobKeys& keys) {
    const Setup setup = initialSetup(scenario);
    const auto found = std::ranges::find(setup.jobs, keys.name, &JobSetup::name);
    if (found == setup.jobs.end()) return;
    JobEntry& job = scenario.jobs[found - setup.jobs.begin()];

    const Repeat repeat = keys.repeat.value_or(found->timing.repeat);
    const Span period =
        keys.period.value_or(found->timing.period > Span{} ? found->timing.period : std::chrono::seconds(1));
    job.fixedRate = repeat == Repeat::FixedRate ? std::optional(period) : std::nullopt;
    job.fixedDelay = repeat == Repeat::FixedDelay ? std::optional(period) : std::nullopt;
    job.delay = keys.delay.value_or(job.delay);
    job.catches = keys.catches.value_or(job.catches);
    if (keys.failsOn) job.failsOn = *keys.failsOn > 0 ? keys.failsOn : std::nullopt;

    job.work = found->work;
    if (keys.work) job.work.back() = *keys.work;
    if (keys.firstWork && job.work.size() == 1) job.work.push_back(job.work.front());
    if (keys.firstWork) job.work.front() = *keys.firstWork;
}

}  // namespace poolscope
