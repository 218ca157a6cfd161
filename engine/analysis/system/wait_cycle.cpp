#include "poolscope/analysis/system/wait_cycle.h"

#include <algorithm>
#include <map>

namespace poolscope {
namespace {

/// Starts from every thread that waits, and strikes off those that somebody can still serve.
class WaitCycleFinder {
public:
    WaitCycleFinder(const WaitGraph& graph, bool loadGoesOn) : m_graph(graph), m_moves(graph.nodes().size()) {
        for (NodeId node = 0; node < std::ssize(m_moves); ++node)
            m_moves[node] = movesAnyway(node, loadGoesOn);
        for (const auto& [id, thread] : graph.threads()) {
            if (thread.waitsFor == noNode) free(thread);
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
    /// Tells whether no thread holds the node, or it can get a thread that it does not have now.
    bool movesAnyway(NodeId id, bool loadGoesOn) const {
        const Node& node = m_graph.nodes()[id];
        if (node.busy.count() == 0) return true;
        if (!m_graph.isPool(id)) return false;
        const PoolSetup& pool = m_graph.setup().nodes.pool(id);
        // After a silence of several usual gaps, no more tasks are coming to make it grow.
        constexpr int gaps = 5;
        const Span silence = gaps * std::max<Span>(std::chrono::seconds(1), node.lastAsked / node.asked);
        const bool mayGrow =
            loadGoesOn && node.workers < m_graph.sizeOf(id) && m_graph.now() - node.lastAsked < silence;
        return mayGrow || pool.settings.replaceStuckAfter != endless;
    }

    void free(const TrackedThread& thread) {
        if (thread.home != noNode) m_moves[thread.home] = true;
        for (const TrackedThread::Loan& loan : thread.loans) m_moves[loan.resource] = true;
    }

    const OpenTask* awaitedBy(const TrackedThread& thread) const {
        const auto task = m_graph.tasks().find(thread.awaited);
        return task != m_graph.tasks().end() ? &task->second : nullptr;
    }

    bool canBeServed(const TrackedThread& thread) const {
        if (thread.awaited == noTask) return m_moves[thread.waitsFor];
        const OpenTask* task = awaitedBy(thread);
        if (task == nullptr || task->deferred) return true;  // That may be a hang, but it is no wait cycle.
        return task->runner != 0 ? !m_stuck.contains(task->runner) : m_moves[task->pool];
    }

    /// Returns one of the threads that this one waits for.
    const TrackedThread* blockerOf(const TrackedThread& thread) const {
        if (const OpenTask* task = awaitedBy(thread); task != nullptr && task->runner != 0)
            return m_stuck.at(task->runner);
        const auto holds = [node = thread.waitsFor](const auto& entry) {
            return entry.second->home == node ||
                   std::ranges::count(entry.second->loans, node, &TrackedThread::Loan::resource) > 0;
        };
        return std::ranges::find_if(m_stuck, holds)->second;
    }

    WaitCycle describe() const {
        std::vector<const TrackedThread*> walk{m_stuck.begin()->second};
        while (std::ranges::count(walk, walk.back()) == 1) walk.push_back(blockerOf(*walk.back()));

        WaitCycle deadlock{.threads = static_cast<int>(m_stuck.size())};
        for (auto step = std::ranges::find(walk, walk.back()); step + 1 != walk.end(); ++step) {
            if ((*step)->home != noNode) deadlock.nodes.push_back((*step)->home);
            deadlock.nodes.push_back((*step)->waitsFor);
            deadlock.hasDeadline |= (*step)->hasDeadline;
            deadlock.hasTasks |= m_graph.isPool((*step)->waitsFor);
            deadlock.hasCalls |= (*step)->calls > 0 && m_graph.isPool((*step)->waitsFor);
        }
        deadlock.nodes.erase(std::ranges::unique(deadlock.nodes).begin(), deadlock.nodes.end());
        if (deadlock.nodes.size() > 1 && deadlock.nodes.back() == deadlock.nodes.front())
            deadlock.nodes.pop_back();
        std::ranges::rotate(deadlock.nodes, std::ranges::min_element(deadlock.nodes));

        for (const auto& [id, thread] : m_stuck) {
            deadlock.holders += thread->loans.empty() ? 0 : 1;
            if (thread->home != noNode && std::ranges::count(deadlock.caught, thread->home) == 0)
                deadlock.caught.push_back(thread->home);
        }
        return deadlock;
    }

    const WaitGraph& m_graph;
    std::vector<bool> m_moves;
    std::map<ThreadId, const TrackedThread*> m_stuck;
};

}  // namespace

std::optional<WaitCycle> waitCycleIn(const WaitGraph& graph, bool loadGoesOn) {
    const bool anyLine =
        std::ranges::any_of(graph.nodes(), [](const Node& node) { return node.waiting.count() > 0; });
    return anyLine ? WaitCycleFinder(graph, loadGoesOn).find() : std::nullopt;
}

}  // namespace poolscope
