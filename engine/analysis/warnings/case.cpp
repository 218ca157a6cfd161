#include "poolscope/analysis/warnings/case.h"

#include <algorithm>

#include <fmt/format.h>

#include "poolscope/scenario/visits.h"
#include "poolscope/text/span_text.h"

namespace poolscope::rule {
namespace {

/// Returns the pool whose workers waited most for a resource or, if none did, the first that uses it.
NodeId mainUserOf(NodeId resource, const Period& period) {
    const WaitGraph& graph = period.run.graph();
    const auto pools = std::views::iota(0, graph.pools());
    const NodeId most =
        std::ranges::max(pools, {}, [&](NodeId pool) { return period.loads[pool].waitsOn[resource]; });
    if (period.loads[most].waitsOn[resource] > 0) return most;
    const std::vector<Load> visits = visitsOf(graph.setup());
    const auto user =
        std::ranges::find_if(visits, [resource](const Load& visit) { return uses(visit.traits, resource); });
    return user != visits.end() ? user->pool : most;
}

std::optional<WaitCycle> cycleIn(const Period& period) {
    const Statistics& run = period.run;
    const auto isSending = [&run](NodeId pool) { return run.pool(pool).monitor().isUnderLoad(); };
    const bool loadGoesOn = period.scope != Scope::WholeRun ||
                            std::ranges::any_of(std::views::iota(0, run.graph().pools()), isSending);
    std::optional<WaitCycle> cycle = waitCycleIn(run.graph(), loadGoesOn);
    if (cycle && !cycle->hasDeadline) return cycle;
    if (const auto& seen = run.lastCycle(); !cycle && seen && seen->at >= period.earlier.nodes.at)
        cycle = seen->cycle;
    const auto loses = [&period](NodeId node) {
        return isNotable(period.loads[node].lost, period.loads[node].asked);
    };
    if (!cycle || std::ranges::none_of(cycle->nodes, loses)) return std::nullopt;
    cycle->hasDeadline = true;
    return cycle;
}

}  // namespace

Period::Period(const Statistics& statistics, const Checkpoint& since, Scope kind)
    : run(statistics),
      earlier(since),
      scope(kind),
      loads(loadsSince(since.nodes, statistics.graph())),
      cycle(cycleIn(*this)) {}

Case caseOf(const Period& period, NodeId node, bool fallsBehind) {
    const WaitGraph& graph = period.run.graph();
    const NodeId pool = graph.isPool(node) ? node : mainUserOf(node, period);
    const PoolMonitor& monitor = period.run.pool(pool).monitor();
    return {node,
            pool,
            period,
            graph,
            monitor,
            monitor.setup(),
            monitor.totals(),
            period.earlier.pools[pool],
            monitor.condition(),
            period.scope,
            fallsBehind};
}

std::int64_t Case::lost() const {
    return grew(&Tally::lost) - (now.tally.total(Outcome::Degraded) - earlier.tally.total(Outcome::Degraded));
}

double Case::busyShare() const {
    // A worker on its way back to the queue cannot take a task either.
    const double lagging = static_cast<double>(grew(Fate::Completed)) * toSeconds(settings().workerLag);
    return std::min(
        (grew(&PoolTotals::workersBusy) + lagging) / std::max(grew(&PoolTotals::workersUsable), 1e-9), 1.0);
}

bool Case::losesBy(std::int64_t count) const {
    constexpr std::int64_t oneIn = 5;
    return count > 0 && isNotable(lost(), grew(&Tally::submitted)) && count * oneIn >= lost();
}

bool Case::hung() const {
    if (monitor.recordedHang() != nullptr) return true;
    return grew(&PoolTotals::hangsSeen) > 0 && grew(&Tally::timedOut) == 0 &&
           settings().replaceStuckAfter == endless &&
           std::ranges::none_of(visits(), &Traits::hasTimeout, &Load::traits);
}

std::optional<int> Case::tooWideFanOut() const {
    int widest = 0;
    for (const Load& source : setup.sources)
        forEachCall(source.calls, [&](const Call& call) {
            widest = std::max(widest, call.pool == poolId ? call.count : 0);
        });
    return widest > std::int64_t{settings().max} + settings().queue ? std::optional(widest) : std::nullopt;
}

std::vector<NodeId> Case::heldUp() const {
    std::vector<NodeId> pools;
    for (NodeId each = 0; each < graph.pools(); ++each) {
        if (whole.loads[each].shareOn(node, node + 1) >= heldUpShare) pools.push_back(each);
    }
    return pools;
}

std::string Case::namesOf(std::span<const NodeId> nodes) const {
    std::string names;
    for (const NodeId each : nodes) names += (names.empty() ? "" : " → ") + printable(graph.nameOf(each));
    return names;
}

double Case::waitingShare() const {
    // A caller that runs a task itself may wait too, and is no worker.
    const double waiting = graph.pools() == 1 ? load().waiting : whole.loads[poolId].waitsOn[node];
    return std::min(waiting / std::max(whole.loads[poolId].busy, 1e-9), 1.0);
}

bool Case::runsShort() const {
    constexpr double bindingShare = 0.3;
    if (load().refused > 0) return true;
    const bool didHarm = scope != Scope::Stretch || grew(&PoolTotals::refused) + lost() > 0 ||
                         load().hasLongLine() || suffers(poolId);
    return load().hasLine() && waitingShare() >= bindingShare && didHarm;
}

ResourceSetup Case::resourceAtItsShortest() const {
    const Node& own = graph.nodes()[node];
    const Node& then = whole.earlier.nodes.nodes[node];
    double before = then.shortageAt(whole.earlier.nodes.at);
    ResourceSetup shortest = resource();
    std::pair worst(0.0, shortest.settings.size);
    for (const Node::Resize& resize : std::span(own.resizes).subspan(then.resizes.size()))
        worst = std::max(worst, {resize.shortage - std::exchange(before, resize.shortage), resize.from});
    shortest.settings.size =
        std::max(worst, {own.shortageAt(graph.now()) - before, shortest.settings.size}).second;
    return shortest;
}

bool Case::isOnlyStalled() const {
    constexpr std::chrono::seconds aftermath(10);  // The line that a stall leaves takes a while to clear.
    const double needed = meanDemand().of(node).held;
    const bool stalled =
        graph.nodes()[node].stalledUntil > std::max(whole.earlier.nodes.at - aftermath, Instant{});
    const bool heldTooLong = grew(&PoolTotals::hangsSeen) > 0 && needed > 0 && !load().isMostlyHeldInCalls();
    // A stall that the scenario itself sets is a surer cause than a hang that is only inferred.
    constexpr double fitsBesideStall = 0.9;
    const double share = stalled ? fitsBesideStall : busyShareOfFull;
    return (stalled || heldTooLong) && needed < share * resource().settings.size;
}

double workersHeld(const Setup& setup, NodeId pool) {
    double held = 0;
    for (const Load& visit : visitsOf(setup)) {
        if (visit.pool != pool || visit.route.isStep || visit.pace == Pace::Think) continue;
        held += visit.rate * visit.route.times * toSeconds(timeWithCalls(visit.traits, visit.calls));
    }
    return held;
}

std::string text(double number) {
    return number >= 100 ? fmt::format("{:.0f}", number)
                         : fmt::format("{:.3g}", std::round(number * 1000) / 1000);
}

std::string text(Span span) {
    return span >= std::chrono::seconds(10) ? formatSpan(std::chrono::round<std::chrono::seconds>(span))
                                            : roughSpan(span);
}

std::string percent(double share) {
    return text(std::round(std::min(share, 1.0) * 100));
}

}  // namespace poolscope::rule
