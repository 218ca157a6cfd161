#include "poolscope/scenario/wiring.h"

#include <algorithm>
#include <functional>

#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/text/names.h"

namespace poolscope {
namespace {

/// A source, a `[[task]]` or a call, with the pool whose thread runs it.
struct Site {
    const std::string& runsOn;
    TaskKeys& keys;
    std::vector<CallEntry>& calls;
    bool isStep = false;
    bool isEntry = false;
    bool isTraced = false;
};

void visitSite(const Site& site, const std::function<void(const Site&)>& visit) {
    visit(site);
    for (CallEntry& call : site.calls)
        visitSite({call.pool.empty() ? site.runsOn : call.pool, call.task, call.calls, call.pool.empty()},
                  visit);
}

void forEachSite(Scenario& scenario, const std::function<void(const Site&)>& visit) {
    for (SourceEntry& source : scenario.sources)
        visitSite({source.pool, source.load.task, source.calls, false, true, source.trace.has_value()},
                  visit);
    for (TaskEntry& task : scenario.tasks) visitSite({task.pool, task.keys, task.calls, false, true}, visit);
}

void forEachPoolName(Scenario& scenario, const std::function<void(std::string&)>& visit) {
    visit(scenario.pool.name);
    for (PoolKeys& pool : scenario.otherPools) visit(pool.name);
    for (SourceEntry& source : scenario.sources) visit(source.pool);
    for (TaskEntry& task : scenario.tasks) visit(task.pool);
    for (Change& change : scenario.changes) visit(change.pool.name);
    forEachSite(scenario, [&visit](const Site& site) {
        for (CallEntry& call : site.calls) {
            if (!call.pool.empty()) visit(call.pool);
        }
    });
}

void forEachSetName(Scenario& scenario, const std::function<void(std::string&)>& visit) {
    const auto visitKeys = [&visit](TaskKeys& keys) {
        if (keys.connections > 0) visit(keys.connectionSet);
    };
    if (scenario.connections) visit(scenario.connections->name);
    for (ConnectionKeys& set : scenario.otherConnections) visit(set.name);
    forEachSite(scenario, [&visitKeys](const Site& site) { visitKeys(site.keys); });
    for (Change& change : scenario.changes) {
        if (change.connections) visit(change.connections->name);
        visitKeys(change.load.task);
    }
}

/// No name means the first, which an edit may replace.
void spellOutNames(Scenario& scenario) {
    for (Change& change : scenario.changes) {
        if (change.stall && !change.connections && scenario.connections) change.connections.emplace();
    }

    const Setup setup = initialSetup(scenario);
    forEachPoolName(scenario, [&setup](std::string& name) { name = name.empty() ? setup.poolName : name; });
    forEachSetName(scenario,
                   [&setup](std::string& name) { name = name.empty() ? setup.connectionsName : name; });
}

void finishWiring(Scenario& scenario) {
    confirm(scenario.guessed, guess::calls);
    forEachSite(scenario, [](const Site& site) {
        // Its calls may have been all that it did.
        if (!site.keys.work && !site.keys.cpu && site.calls.empty() && !site.isTraced)
            site.keys.work = Distribution{};
    });
    reconcileChanges(scenario);
    dropEmptyChanges(scenario);
}

std::string unusedName(const std::string& stem, const auto& entries) {
    for (std::size_t number = entries.size() + 1;; ++number) {
        std::string name = number == 1 ? stem : stem + std::to_string(number);
        if (std::ranges::none_of(entries, [&name](const auto& entry) { return nameOf(entry) == name; }))
            return name;
    }
}

void renameMarks(Guesses& guessed, const std::string& from, const std::string& to) {
    for (std::string& mark : guessed) {
        if (mark.starts_with(from + '.')) mark.replace(0, from.size(), to);
    }
}

void respell(std::string& name, const auto& entries) {
    const auto isLike = [&name](const auto& entry) { return foldedName(nameOf(entry)) == foldedName(name); };
    if (!name.empty() && std::ranges::count_if(entries, isLike) == 1)
        name = nameOf(*std::ranges::find_if(entries, isLike));
}

}  // namespace

void respellNames(Scenario& scenario) {
    forEachPoolName(scenario, [pools = poolsOf(scenario)](std::string& name) { respell(name, pools); });
    forEachSetName(scenario, [sets = connectionsOf(scenario)](std::string& name) { respell(name, sets); });
}

std::string addPool(Scenario& scenario) {
    std::string name = unusedName("pool", poolsOf(scenario));
    scenario.otherPools.push_back({{.core = 8, .max = 8, .queue = 50}, {}, name});
    return name;
}

std::string addConnections(Scenario& scenario) {
    std::vector<ConnectionKeys> sets = connectionsOf(scenario);
    std::string name = unusedName("db", sets);
    sets.push_back({.size = 10, .name = name});
    setConnections(scenario, std::move(sets));
    return name;
}

bool addCall(Scenario& scenario, const std::string& from, const std::string& to) {
    spellOutNames(scenario);
    bool any = false;
    bool added = false;
    forEachSite(scenario, [&](const Site& site) {
        added &= !site.isEntry;
        if (added || site.runsOn != from) return;
        site.calls.push_back(
            {.pool = to, .task = {.work = Distribution{Shape::Exponential, std::chrono::milliseconds(100)}}});
        any = added = true;
    });
    finishWiring(scenario);
    return any;
}

void removeCalls(Scenario& scenario, const std::string& from, const std::string& to) {
    spellOutNames(scenario);
    forEachSite(scenario, [&](const Site& site) {
        if (from.empty() || site.runsOn == from)
            std::erase_if(site.calls, [&to](const CallEntry& call) { return call.pool == to; });
    });
    finishWiring(scenario);
}

void setOnFailure(Scenario& scenario, const std::string& from, const std::string& to, OnFailure onFailure) {
    spellOutNames(scenario);
    forEachSite(scenario, [&](const Site& site) {
        for (CallEntry& call : site.calls) {
            if (site.runsOn == from && call.pool == to) call.onFailure = onFailure;
        }
    });
}

bool borrowFrom(Scenario& scenario, const std::string& pool, const std::string& set) {
    spellOutNames(scenario);
    bool any = false;
    forEachSite(scenario, [&](const Site& site) {
        if (site.runsOn != pool || site.isStep) return;
        any = true;
        const TaskKeys borrowing{.work = Distribution{Shape::Exponential, std::chrono::milliseconds(20)},
                                 .connections = 1,
                                 .connectionSet = set};
        if (site.keys.connections > 0) {  // one task has one set, so a second takes a step
            site.calls.push_back({.name = set, .task = borrowing});
        } else {
            site.keys.connections = 1;
            site.keys.connectionSet = set;
        }
    });
    finishWiring(scenario);
    return any;
}

void stopBorrowing(Scenario& scenario, const std::string& pool, const std::string& set) {
    spellOutNames(scenario);
    forEachSite(scenario, [&](const Site& site) {
        if ((!pool.empty() && site.runsOn != pool) || site.keys.connectionSet != set) return;
        site.keys.connections.reset();
        site.keys.connectionSet.clear();
    });
    finishWiring(scenario);
}

void renamePool(Scenario& scenario, const std::string& name, const std::string& newName) {
    spellOutNames(scenario);
    bool namesCalls = false;  // which go by their pool's name
    forEachSite(scenario, [&](const Site& site) {
        namesCalls |= std::ranges::any_of(
            site.calls, [&name](const CallEntry& call) { return call.name.empty() && call.pool == name; });
    });
    forEachPoolName(scenario, [&](std::string& each) { each = each == name ? newName : each; });
    for (Change& change : scenario.changes) {
        if (namesCalls && change.call == name) change.call = newName;
    }
    renameMarks(scenario.guessed, "pool." + name, "pool." + newName);
}

void renameConnections(Scenario& scenario, const std::string& name, const std::string& newName) {
    spellOutNames(scenario);
    forEachSetName(scenario, [&](std::string& each) { each = each == name ? newName : each; });
    renameMarks(scenario.guessed, "connections." + name, "connections." + newName);
}

void removePool(Scenario& scenario, const std::string& name) {
    removeCalls(scenario, {}, name);
    std::vector<PoolKeys> pools = poolsOf(scenario);
    std::erase_if(pools, [&name](const PoolKeys& pool) { return pool.name == name; });
    setPools(scenario, std::move(pools));
    for (Change& change : scenario.changes) {
        if (change.pool.name != name) continue;
        change.pool = {};
        if (change.action != Action::Release) change.action.reset();
    }
    forEachPoolName(
        scenario, [&, first = scenario.pool.name](std::string& each) { each = each == name ? first : each; });
    confirm(scenario.guessed, "pool." + name);
    finishWiring(scenario);
}

void removeConnections(Scenario& scenario, const std::string& name) {
    stopBorrowing(scenario, {}, name);
    std::vector<ConnectionKeys> sets = connectionsOf(scenario);
    std::erase_if(sets, [&name](const ConnectionKeys& set) { return set.name == name; });
    setConnections(scenario, std::move(sets));
    for (Change& change : scenario.changes) {
        if (TaskKeys& keys = change.load.task; keys.connectionSet == name) {
            keys.connections.reset();
            keys.connectionSet.clear();
        }
        if (!change.connections || change.connections->name != name) continue;
        change.connections.reset();
        change.stall.reset();
    }
    confirm(scenario.guessed, "connections." + name);
    finishWiring(scenario);
}

std::vector<CallEntry> entriesOf(const Calls& calls, const Setup& setup) {
    std::vector<CallEntry> entries;
    for (const Call& call : calls) {
        const Traits& traits = call.traits;
        CallEntry entry{.name = call.name,
                        .task = {traits.work, traits.cpu, traits.interruptible},
                        .retries = call.retries,
                        .onFailure = call.onFailure,
                        .calls = entriesOf(call.calls, setup)};
        entry.task.leaks = traits.leaks;
        entry.task.fails = traits.fails;
        entry.task.priority = traits.priority;
        if (traits.connections > 0) {
            entry.task.connections = traits.connections;
            entry.task.connectionSet = connectionsAt(setup, traits.connectionSet).name;
        }
        if (!call.isStep()) {
            entry.pool = poolAt(setup, call.pool).name;
            entry.count = call.count;
            entry.task.wait = traits.wait;
            entry.task.onTimeout = traits.onTimeout;
        }
        entries.push_back(std::move(entry));
    }
    return entries;
}

}  // namespace poolscope
