#include "poolscope/analysis/system/own_warnings.h"

#include <algorithm>
#include <numeric>

#include "poolscope/analysis/warnings/table.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/visits.h"

namespace poolscope {
namespace {

/// A rule for one pool knows neither its name, nor that some of its sources are calls.
void address(Warning& warning, const Setup& seen) {
    warning.pool = seen.poolName;
    if (!warning.remedy) return;
    Change& change = warning.remedy->change;
    change.pool.name = seen.poolName;
    if (change.load == LoadKeys{}) return;
    const auto concerned = [&change](const Load& load) { return appliesTo(change, load); };
    const auto isCalled = [&](const Load& load) { return concerned(load) && !load.route.call.empty(); };
    // For calls there may be several to change, above this pool too, and one change names only one.
    if (std::ranges::any_of(seen.sources, isCalled)) warning.remedy.reset();
}

/// The failures of a pool's tasks are mostly those of their calls, which the pools below have been given.
bool ownWorkFails(const Setup& seen) {
    bool fails = false;
    for (const Load& load : seen.sources) {
        fails |= load.traits.fails > 0 || load.traits.children > 0;
        forEachCall(load.calls,
                    [&fails](const Call& call) { fails |= call.isStep() && call.traits.fails > 0; });
    }
    return fails || seen.sources.empty();
}

bool stands(const Warning& own, PoolId pool, const Setup& seen, const std::vector<Warning>& between) {
    const rule::Rank rank = rule::ruleFor(own.code).rank;
    if (rank == rule::Rank::Gap || (own.code == "tasks-fail" && !ownWorkFails(seen))) return false;
    const bool isOfRoom = rank == rule::Rank::Symptom || own.code == "overloaded" ||
                          own.code == "hung-workers" || own.code == "wake-up-race" ||
                          own.code == "deadlock" || own.code == "retry-storm" ||
                          own.code == "max-unreachable";
    return !isOfRoom || std::ranges::none_of(between, [pool](const Warning& other) {
        return std::ranges::count(other.explains, pool) > 0;
    });
}

/// Waiting for a call or a connection makes some tasks far longer than others, and is no hang if it passes.
bool onlyWaited(PoolId pool, const SystemStatistics& system) {
    const WaitGraph& graph = system.graph();
    const Node& node = graph.nodes()[pool];
    const auto waited = [&graph](const Gauge& gauge) { return gauge.sumAt(graph.now()) > 0; };
    return system.pools()[pool].examiner().recordedHang() == nullptr && node.lost == 0 &&
           node.waiting.count() <= node.workers && std::ranges::any_of(node.waitsOn, waited);
}

/// A shortage of cores is the machine's. False for all but the pool that asks for the most.
bool blameForCores(Warning& warning, PoolId pool, const WaitGraph& graph) {
    std::vector<double> needs(graph.pools());
    for (const Load& visit : visitsOf(graph.setup()))
        needs[visit.pool] += visit.rate * visit.route.times * toSeconds(visit.traits.cpu.mean());
    const double total = std::accumulate(needs.begin(), needs.end(), 0.0);
    if (total <= graph.setup().cores || needs[pool] == total) return true;
    warning.text = {
        POOLSCOPE_WORDING(
            "Phrase",
            "All the pools together need %1 cores, and there are %2. This one asks for the most: %3. Add "
            "cores, lower the load, or keep this pool small so that only its own tasks suffer."),
        {rule::text(total), rule::text(graph.setup().cores), rule::text(needs[pool])}};
    return std::ranges::max_element(needs) - needs.begin() == pool;
}

/// Each task that is waited for holds a worker above. Where those would run out, this pool is a bulkhead.
/// False if they already keep it from ever being short.
bool keepBulkhead(Warning& warning, PoolId pool, const WaitGraph& graph) {
    if (!warning.remedy) return true;
    const PoolChange& advised = warning.remedy->change.pool.settings;
    const int workers = std::max(advised.core.value_or(0), advised.max.value_or(0));
    if (workers <= graph.sizeOf(pool)) return true;
    const Node& node = graph.nodes()[pool];
    const double busy = node.busy.sumAt(graph.now());
    for (PoolId caller = 0; caller < graph.pools(); ++caller) {
        const bool waits = graph.nodes()[caller].waitsOn[pool].sumAt(graph.now()) > busy / 2;
        if (caller == pool || !waits || rule::workersHeld(graph.setup(), caller) < graph.sizeOf(caller))
            continue;
        warning.text = {
            POOLSCOPE_WORDING(
                "Phrase",
                "Its load calls for about %1 workers, and it has %2. But each of its tasks also holds a "
                "worker of %3, which has %4, so growing it alone would only move the jam there. Make the "
                "work quicker, keep it small as a bulkhead, or size both with Tune."),
            {rule::text(workers), rule::text(graph.sizeOf(pool)), printable(graph.nameOf(caller)),
             rule::text(graph.sizeOf(caller))}};
        warning.remedy.reset();
        return node.refused > 0 || node.waiting.sumAt(graph.now()) > busy / 10;
    }
    return true;
}

void explainFanOut(Warning& warning, PoolId pool, const WaitGraph& graph) {
    int widest = 0;
    for (const Load& source : graph.setup().sources)
        forEachCall(source.calls,
                    [&](const Call& call) { widest = std::max(widest, call.pool == pool ? call.count : 0); });
    const PoolSettings settings = poolAt(graph.setup(), pool).settings;
    const std::int64_t room = std::int64_t{settings.max} + settings.queue;
    if (widest <= room) return;
    const rule::Rule& burst = rule::ruleFor("burst-rejections");
    warning.code = burst.code;
    warning.title = burst.title;
    warning.text = {
        POOLSCOPE_WORDING("Phrase",
                          "One call submits %1 tasks at once, and the workers and the queue together have "
                          "room for %2. Give the queue a slot for each, or submit fewer at a time."),
        {rule::text(widest), rule::text(room)}};
}

}  // namespace

bool fitIntoSystem(Warning& own, PoolId pool, const SystemStatistics& system,
                   const std::vector<Warning>& between) {
    const Setup& seen = system.pools()[pool].examiner().setup();
    if (!stands(own, pool, seen, between)) return false;
    if (own.code == "hung-workers" && onlyWaited(pool, system)) return false;
    address(own, seen);
    if (own.code == "overloaded" && !blameForCores(own, pool, system.graph())) return false;
    if (own.code == "wake-up-race" || own.code == "burst-rejections")
        explainFanOut(own, pool, system.graph());
    return keepBulkhead(own, pool, system.graph());
}

}  // namespace poolscope
