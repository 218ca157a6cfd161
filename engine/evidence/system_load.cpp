#include "poolscope/evidence/system_load.h"

#include <algorithm>
#include <cmath>

#include "poolscope/evidence/guessed_load.h"
#include "poolscope/evidence/tested_load.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/guesses.h"

namespace poolscope::evidence {
namespace {

using namespace std::chrono_literals;

Scenario unloaded(const FoundSystem& system) {
    Setup::Nodes nodes{.pools = {}};
    Guesses guessed;
    for (const FoundSystem::Member& member : system.members) {
        nodes.pools.emplace_back(member.pool.asSetup().nodes.pools.front()).name = member.name;
        append(guessed, guessesIn(member.pool, "pool." + member.name, Part::Threads));
    }
    if (system.lender && system.lender->connections) {
        nodes.resources.push_back({.name = nameOfConnections,
                                   .settings = *system.lender->connections,
                                   .origin = system.lender->connectionsOrigin});
        append(guessed, guessesIn(*system.lender, "connections." + nameOfConnections, Part::Connections));
    }
    Scenario scenario = scenarioWithNodes(nodes);
    scenario.guessed = guessed;
    supposeMachine(scenario);
    return scenario;
}

/// Returns how many tasks of this member can be at work at once.
int widthOf(const FoundSystem& system, const FoundSystem::Member& member) {
    constexpr int widest = 400;  // Real threads must be able to play the scenario.
    const int connections = member.borrows && system.lender ? system.lender->mostConnections() : unbounded;
    return std::min({usableWorkers(member.pool.settings), connections, widest});
}

/// What the suspect's tasks do. The other pools' tasks do too little ever to be the bottleneck.
struct SuspectWork {
    Distribution work;
    Span lead{};  // This is their work before they borrow a connection.
    double rate = 0;
};

CallEntry entryFor(const FoundSystem& system, std::size_t index, const SuspectWork& suspect,
                   Span mostForOthers) {
    const FoundSystem::Member& member = system.members[index];
    constexpr double lightShare = 0.15;  // So little load keeps the other pools from being the bottleneck.
    const double fitting =
        lightShare * widthOf(system, member) / suspect.rate / static_cast<double>(system.members.size());
    const Span light = std::clamp<Span>(std::chrono::round<std::chrono::microseconds>(fromSeconds(fitting)),
                                        1us, mostForOthers);
    CallEntry entry{.pool = member.name,
                    .task = {.work = index == system.suspect ? suspect.work : Distribution::fixed(light)}};
    if (member.borrows) {
        entry.task.connections = 1;
        entry.task.connectionSet = nameOfConnections;
    }
    if (index == system.suspect && member.borrows && suspect.lead > Span{}) {
        entry.calls.push_back({.name = "query", .task = entry.task});
        entry.task = {.work = Distribution::fixed(suspect.lead)};
    }
    if (!member.awaited) entry.task.wait = noWait;
    if (member.awaited && index > 0 && member.pool.callersWait != noWait)
        entry.task.wait = member.pool.callersWait;
    for (std::size_t other = index + 1; other < system.members.size(); ++other) {
        if (system.members[other].caller == index)
            entry.calls.push_back(entryFor(system, other, suspect, mostForOthers));
    }
    return entry;
}

/// Returns the path of a member's keys, such as "source.call.orders.".
std::string markOfWork(const FoundSystem& system, std::size_t index) {
    const FoundSystem::Member& member = system.members[index];
    return member.caller ? markOfWork(system, *member.caller) + "call." + member.name + '.' : "source.";
}

/// All that a load test measured is put down to the suspect.
SourceEntry testedSource(const FoundSystem& system, const TraceKeys& loadTest, SuspectWork& suspect,
                         SystemReproduction& made) {
    FoundPool alone = system.members[system.suspect].pool;
    if (system.lender && system.members[system.suspect].borrows)
        alone.connections = system.lender->connections;
    const Reproduction one = reproduce(alone, loadTest);
    append(made.notes, one.notes);
    made.notes.push_back(
        {POOLSCOPE_WORDING("Phrase",
                           "The load test gives the arrivals. Its work is put down to %1, as a distribution "
                           "with the same mean. The other pools' work is a guess."),
         {system.members[system.suspect].name}});
    std::ranges::copy_if(one.scenario.guessed, std::back_inserter(made.scenario.guessed),
                         [](const std::string& mark) { return mark.starts_with("source.trace."); });

    const Load load = initialSetup(one.scenario).sources.front();
    if (load.trace && !load.trace->data->lacksWork)
        suspect = {likeTrace(*load.trace->data).withMean(load.trace->data->meanWork), load.lead(),
                   std::max(load.rate, 1.0)};
    SourceEntry source = one.scenario.sources.front();
    source.load.task.connections.reset();
    return source;
}

}  // namespace

SystemReproduction reproduce(const FoundSystem& system, const std::optional<TraceKeys>& loadTest) {
    SystemReproduction made{unloaded(system), system.notes};
    Scenario& scenario = made.scenario;
    scenario.name =
        system.members.front().name + " → " + system.members[std::max<std::size_t>(system.suspect, 1)].name;

    SuspectWork suspect{{Shape::Lognormal, 200ms, 600ms}};
    SourceEntry source{.name = "app"};
    if (loadTest) {
        source = testedSource(system, *loadTest, suspect, made);
    } else {
        // The rate is far enough beyond what the suspect can serve to fill the pool in front within seconds.
        const FoundSystem::Member& suspected = system.members[system.suspect];
        const int width = widthOf(system, suspected);
        const double work = toSeconds(suspect.work.mean());
        const double served = width / work;
        suspect.rate = std::ceil(
            served + std::max(served * overloadMargin, widthOf(system, system.members.front()) / 10.0));
        constexpr double lightLoad = 0.2;
        if (!system.isJammed)
            suspect.rate =
                std::ceil(lightLoad * std::clamp(suspected.pool.settings.core, 1, width) / work * 10) / 10;
        source.load.rate = suspect.rate;
        scenario.duration = 60s;
        scenario.guessed.insert(scenario.guessed.end(),
                                {std::string(guess::rate), markOfWork(system, system.suspect) + "work"});
    }
    const CallEntry front = entryFor(system, 0, suspect, loadTest ? 1ms : 5ms);
    source.load.task.work = front.task.work;
    source.load.task.connections = front.task.connections;
    source.load.task.connectionSet = front.task.connectionSet;
    source.calls = front.calls;
    scenario.sources = {source};

    bool anyCallIsGuess = false;
    for (const FoundSystem::Member& member : system.members) {
        if (!member.caller) continue;
        anyCallIsGuess |= member.callIsGuess;
        const std::vector names{system.members[*member.caller].name, member.name};
        made.notes.push_back(
            {!member.callIsGuess
                 ? POOLSCOPE_WORDING("Phrase", "%1 calls %2 and waits for it, by the thread dump.")
             : member.awaited
                 ? POOLSCOPE_WORDING("Phrase", "That %1 calls %2, and waits for it, is a guess.")
                 : POOLSCOPE_WORDING("Phrase", "That %1 calls %2, and does not wait for it, is a guess."),
             names});
    }
    if (anyCallIsGuess) scenario.guessed.emplace_back(guess::calls);
    if (system.lender && system.borrowingIsGuess) {
        scenario.guessed.emplace_back(guess::connection);
        made.notes.push_back({POOLSCOPE_WORDING("Phrase", "Which pools borrow the connections is a guess.")});
    }
    return made;
}

}  // namespace poolscope::evidence
