#include "poolscope/evidence/presets.h"

#include <algorithm>
#include <array>

#include "poolscope/files/scenario_file.h"
#include "poolscope/scenario/built_in.h"

namespace poolscope::evidence {
namespace {

constexpr auto files = std::to_array<BuiltIn>({
#include "presets_rows.inc"
});

constexpr std::array connectionKeys{Key::Size, Key::WhenExhausted, Key::MaxWait};

FoundPool poolOf(const Scenario& scenario) {
    FoundPool pool = plainPool(scenario.name);
    const Setup setup = initialSetup(scenario);
    pool.adopt(setup);
    pool.threadsOrigin = setup.nodes.pools.front().origin;
    if (!setup.sources.empty()) pool.callersWait = setup.sources.front().traits.wait;
    if (pool.connections) {
        pool.connectionsOrigin = setup.nodes.resources.front().origin;
        pool.bases.clear();
        for (const Key key : connectionKeys) pool.bases[key] = {};
    }
    return pool;
}

void lendFrom(const FoundPool& connections, FoundPool& threads) {
    threads.connections = connections.connections;
    threads.connectionsOrigin = connections.connectionsOrigin;
    for (const Key key : connectionKeys) threads.bases[key] = connections.bases.at(key);
    append(threads.notes, connections.notes);
    append(threads.conflicts, connections.conflicts);
    if (!threads.fault) threads.fault = connections.fault;
    threads.cannotConnect = connections.cannotConnect;
    threads.secondChoice = connections.secondChoice;
    threads.connectionsRanOut = connections.connectionsRanOut;
    threads.lends = connections.lends;
}

FoundPool withGuessedThreads(const FoundPool& connections) {
    FoundPool pool = defaultsOf("tomcat-spring-boot");
    pool.doubtDefaults({POOLSCOPE_WORDING("Phrase", "no thread pool is given, so this is Tomcat's")});
    pool.kind = connections.kind;
    pool.label = connections.label;
    pool.line = connections.line;
    pool.threadsAreMadeUp = true;
    pool.threadsOrigin = PoolOrigin::Tomcat;
    pool.load = connections.load;
    lendFrom(connections, pool);
    return pool;
}

}  // namespace

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> read;
        for (const BuiltIn& file : files) {
            const FoundPool pool = paired({defaultsOf(file.name)}).front();
            read.push_back({file.name, readScenario(file.text).description, pool});
        }
        return read;
    }();
    return all;
}

const Preset* findPreset(std::string_view name) {
    const auto found =
        std::ranges::find(presets(), bareName(name), [](const Preset& each) { return bareName(each.name); });
    return found == presets().end() ? nullptr : &*found;
}

FoundPool defaultsOf(std::string_view preset) {
    static const std::map<std::string_view, FoundPool> pools = [] {
        std::map<std::string_view, FoundPool> read;
        for (const BuiltIn& file : files) read[file.name] = poolOf(readScenario(file.text));
        return read;
    }();
    return pools.at(preset);
}

FoundPools takeRemarks(FoundPools& pools) {
    FoundPools remarks;
    for (const FoundPool& pool : pools) {
        if (pool.isRemark() && (pool.other || std::ranges::count(remarks, pool.kind, &FoundPool::kind) == 0))
            remarks.push_back(pool);
    }
    std::erase_if(pools, std::mem_fn(&FoundPool::isRemark));
    return remarks;
}

FoundPools paired(FoundPools pools) {
    const FoundPools remarks = takeRemarks(pools);
    FoundPools connections = pools;
    std::erase_if(connections, std::mem_fn(&FoundPool::hasThreads));
    std::ranges::stable_partition(connections, std::not_fn(&FoundPool::secondChoice));
    std::ranges::stable_partition(connections, &FoundPool::connectionsRanOut);
    std::erase_if(pools, std::not_fn(&FoundPool::hasThreads));
    for (FoundPool& pool : pools) {
        if (connections.empty()) break;
        // What a log shows of the connections counts for more than the settings that came with the threads.
        const bool givesWay = (pool.secondChoice && !pool.threw && !connections.front().secondChoice) ||
                              (connections.front().connectionsRanOut && !pool.connectionsRanOut);
        if (pool.connections && !givesWay) continue;
        lendFrom(connections.front(), pool);
        if (connections.size() == 1) continue;
        pool.notes.push_back(
            {POOLSCOPE_WORDING("Phrase", "The text has %1 connection pools. This takes that of %2."),
             {std::to_string(connections.size()), connections.front().title()}});
    }
    if (pools.empty()) std::ranges::transform(connections, std::back_inserter(pools), withGuessedThreads);
    for (FoundPool& pool : pools) pool.settle();
    append(pools, remarks);
    return pools;
}

}  // namespace poolscope::evidence
