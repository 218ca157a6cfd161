#include "poolscope/analysis/system/wait_cycle.h"

#include <algorithm>
#include <map>

#include "poolscope/scenario/system.h"

namespace poolscope {
namespace {

/// Starts from every thread that waits, and strikes off those that somebody can still serve.
class WaitCycleFinder {
public:
    explicit WaitCycleFinder(const WaitGraph& graph) : m_graph(graph), m_moves(graph.nodes().size()) {
        for (NodeId node = 0; node < std::ssize(m_moves); ++node) m_moves[node] = movesAnyway(node);
        for (const auto& [id, thread] : graph.threads()) {
            if (thread.waitsFor == noNode) free(thread);
        }
        for (const auto& [id, thread] : graph.threads()) {
            if (thread.waitsFor != noNode) m_stuck.emplace(id, &thread);
        }
    }

    std::optional<WaitCycle> find() {
        const auto getsServed = [this](const auto& entry) {
            const bool served = canBeServed(*entry.second);
            if (served) free(*entry.second);
            return served;
        };
        while (std::erase_if(m_stuck, getsServed) > 0) {
        }
        return m_stuck.empty() ? std::nullopt : std::optional(describe());
    }

private:
    /// It has nobody to be held by, or it can get a thread that it does not have now.
    bool movesAnyway(NodeId id) const {
        const Node& node = m_graph.nodes()[id];
        if (node.busy.count() == 0) return true;
        if (!m_graph.isPool(id)) return false;
        const PoolSetup pool = poolAt(m_graph.setup(), static_cast<PoolId>(id));
        const bool mayGrow =
            node.workers < m_graph.sizeOf(id) && m_graph.now() - node.lastAsked < std::chrono::seconds(5);
        return mayGrow || pool.settings.replaceStuckAfter != endless;
    }

    void free(const TrackedThread& thread) {
        if (thread.home != noPool) m_moves[thread.home] = true;
        for (const TrackedThread::Loan& loan : thread.loans) m_moves[loan.set] = true;
    }

    const OpenTask* awaitedBy(const TrackedThread& thread) const {
        const auto task = m_graph.tasks().find(thread.awaited);
        return task != m_graph.tasks().end() ? &task->second : nullptr;
    }

    bool canBeServed(const TrackedThread& thread) const {
        if (thread.awaited == noTask) return m_moves[thread.waitsFor];
        const OpenTask* task = awaitedBy(thread);
        if (task == nullptr || task->deferred) return true;  // which may be a hang, but is no ring
        return task->runner != 0 ? !m_stuck.contains(task->runner) : m_moves[task->pool];
    }

    /// One of the threads that this one waits for.
    const TrackedThread* blockerOf(const TrackedThread& thread) const {
        if (const OpenTask* task = awaitedBy(thread); task != nullptr && task->runner != 0)
            return m_stuck.at(task->runner);
        const auto holds = [node = thread.waitsFor](const auto& entry) {
            return entry.second->home == node ||
                   std::ranges::count(entry.second->loans, node, &TrackedThread::Loan::set) > 0;
        };
        return std::ranges::find_if(m_stuck, holds)->second;
    }

    WaitCycle describe() const {
        std::vector<const TrackedThread*> walk{m_stuck.begin()->second};
        while (std::ranges::count(walk, walk.back()) == 1) walk.push_back(blockerOf(*walk.back()));

        WaitCycle deadlock{.threads = static_cast<int>(m_stuck.size())};
        for (auto step = std::ranges::find(walk, walk.back()); step + 1 != walk.end(); ++step) {
            if ((*step)->home != noPool) deadlock.cycle.push_back((*step)->home);
            deadlock.cycle.push_back((*step)->waitsFor);
            deadlock.hasDeadline |= (*step)->hasDeadline;
        }
        deadlock.cycle.erase(std::ranges::unique(deadlock.cycle).begin(), deadlock.cycle.end());
        if (deadlock.cycle.size() > 1 && deadlock.cycle.back() == deadlock.cycle.front())
            deadlock.cycle.pop_back();
        std::ranges::rotate(deadlock.cycle, std::ranges::min_element(deadlock.cycle));

        for (const auto& [id, thread] : m_stuck) {
            if (thread->home != noPool && std::ranges::count(deadlock.caught, thread->home) == 0)
                deadlock.caught.push_back(thread->home);
        }
        return deadlock;
    }

    const WaitGraph& m_graph;
    std::vector<bool> m_moves;
    std::map<ThreadId, const TrackedThread*> m_stuck;
};

}  // namespace

std::optional<WaitCycle> waitCycleIn(const WaitGraph& graph) {
    const bool anyLine =
        std::ranges::any_of(graph.nodes(), [](const Node& node) { return node.waiting.count() > 0; });
    return anyLine ? WaitCycleFinder(graph).find() : std::nullopt;
}

}  // namespace poolscope
