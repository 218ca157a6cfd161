#include <algorithm>

#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {
namespace {

/// Tells whether only a virtual thread of this pool could end this pinned task's wait.
bool waitsForOwnPool(TaskId task, NodeId pool, const WaitGraph& graph) {
    const auto open = graph.tasks().find(task);
    if (open == graph.tasks().end()) return false;
    const TrackedThread& waiter = graph.threads().at(open->second.runner);
    if (waiter.waitsFor == noNode || waiter.hasDeadline) return false;
    if (graph.isPool(waiter.waitsFor)) return waiter.waitsFor == pool;
    return graph.nodes()[waiter.waitsFor].busy.count() > 0 &&
           std::ranges::none_of(graph.threads(), [&](const auto& other) {
               return other.second.home != pool && std::ranges::count(other.second.loans, waiter.waitsFor,
                                                                      &TrackedThread::Loan::resource) > 0;
           });
}

}  // namespace

bool Case::pinnedForGood() const {
    const std::set<TaskId>& pinned = monitor.blocking().pinned();
    return !pinned.empty() && std::ssize(pinned) == pool().ofKind.parallelism && now.tally.queued > 0 &&
           std::ranges::all_of(pinned, [this](TaskId task) { return waitsForOwnPool(task, poolId, graph); });
}

Found pinned(const Case& period) {
    if (period.pool().kind() != PoolKind::Virtual) return {};
    const Remedy upgrade{{POOLSCOPE_WORDING("Phrase", "Try JDK 25")}, {.machine = MachineKeys{.java = 25}}};
    const std::string carriers = text(period.pool().ofKind.parallelism);
    if (period.pinnedForGood()) {
        return {
            {.text = {POOLSCOPE_WORDING(
                          "Phrase",
                          "All %1 carriers are pinned by threads that wait inside synchronized. The thread "
                          "that could end their wait needs a carrier itself, so nothing will ever move, even "
                          "if the lock looks free. Wait outside synchronized, or move to JDK 24 or later."),
                      {carriers}},
             .remedy = upgrade,
             .title = POOLSCOPE_WORDING("Phrase", "Deadlock: every carrier is pinned")}};
    }
    if (!period.blockingHoldsUp()) return {};
    return {{{POOLSCOPE_WORDING("Phrase",
                                "The %1 carriers spent %2 % of their busy time pinned by threads that waited "
                                "inside synchronized, while other threads queued. No spare carrier starts "
                                "for that. Use a ReentrantLock there, or move to JDK 24 or later."),
              {carriers, percent(period.blockedShare())}},
             upgrade}};
}

}  // namespace poolscope::rule
