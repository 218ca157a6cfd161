#include "poolscope/analysis/system/knot.h"

#include <algorithm>
#include <map>

#include "poolscope/scenario/system.h"

namespace poolscope {
namespace {

/// Starts from every thread that waits, and strikes off those that somebody can still serve.
class KnotFinder {
public:
    explicit KnotFinder(const Traffic& traffic) : m_traffic(traffic), m_moves(traffic.nodes().size()) {
        for (NodeId node = 0; node < std::ssize(m_moves); ++node) m_moves[node] = movesAnyway(node);
        for (const auto& [id, thread] : traffic.threads()) {
            if (thread.waitsFor == noNode) free(thread);
        }
        for (const auto& [id, thread] : traffic.threads()) {
            if (thread.waitsFor != noNode) m_stuck.emplace(id, &thread);
        }
    }

    std::optional<Knot> find() {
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
        const Node& node = m_traffic.nodes()[id];
        if (node.busy.count() == 0) return true;
        if (!m_traffic.isPool(id)) return false;
        const PoolSetup pool = poolAt(m_traffic.setup(), static_cast<PoolId>(id));
        const bool mayGrow =
            node.workers < m_traffic.sizeOf(id) && m_traffic.now() - node.lastAsked < std::chrono::seconds(5);
        return mayGrow || pool.settings.replaceStuckAfter != endless;
    }

    void free(const Busyness& thread) {
        if (thread.home != noPool) m_moves[thread.home] = true;
        for (const Busyness::Loan& loan : thread.loans) m_moves[loan.set] = true;
    }

    const OpenTask* awaitedBy(const Busyness& thread) const {
        const auto task = m_traffic.tasks().find(thread.awaited);
        return task != m_traffic.tasks().end() ? &task->second : nullptr;
    }

    bool canBeServed(const Busyness& thread) const {
        if (thread.awaited == noTask) return m_moves[thread.waitsFor];
        const OpenTask* task = awaitedBy(thread);
        if (task == nullptr || task->deferred) return true;  // which may be a hang, but is no ring
        return task->runner != 0 ? !m_stuck.contains(task->runner) : m_moves[task->pool];
    }

    /// One of the threads that this one waits for.
    const Busyness* blockerOf(const Busyness& thread) const {
        if (const OpenTask* task = awaitedBy(thread); task != nullptr && task->runner != 0)
            return m_stuck.at(task->runner);
        const auto holds = [node = thread.waitsFor](const auto& entry) {
            return entry.second->home == node ||
                   std::ranges::count(entry.second->loans, node, &Busyness::Loan::set) > 0;
        };
        return std::ranges::find_if(m_stuck, holds)->second;
    }

    Knot describe() const {
        std::vector<const Busyness*> walk{m_stuck.begin()->second};
        while (std::ranges::count(walk, walk.back()) == 1) walk.push_back(blockerOf(*walk.back()));

        Knot knot{.threads = static_cast<int>(m_stuck.size())};
        for (auto step = std::ranges::find(walk, walk.back()); step + 1 != walk.end(); ++step) {
            if ((*step)->home != noPool) knot.cycle.push_back((*step)->home);
            knot.cycle.push_back((*step)->waitsFor);
            knot.hasDeadline |= (*step)->hasDeadline;
        }
        knot.cycle.erase(std::ranges::unique(knot.cycle).begin(), knot.cycle.end());
        if (knot.cycle.size() > 1 && knot.cycle.back() == knot.cycle.front()) knot.cycle.pop_back();
        std::ranges::rotate(knot.cycle, std::ranges::min_element(knot.cycle));

        for (const auto& [id, thread] : m_stuck) {
            if (thread->home != noPool && std::ranges::count(knot.caught, thread->home) == 0)
                knot.caught.push_back(thread->home);
        }
        return knot;
    }

    const Traffic& m_traffic;
    std::vector<bool> m_moves;
    std::map<ThreadId, const Busyness*> m_stuck;
};

}  // namespace

std::optional<Knot> knotIn(const Traffic& traffic) {
    const bool anyLine =
        std::ranges::any_of(traffic.nodes(), [](const Node& node) { return node.waiting.count() > 0; });
    return anyLine ? KnotFinder(traffic).find() : std::nullopt;
}

}  // namespace poolscope
