#include "poolscope/study/system_sizing.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "poolscope/scenario/system.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/study/bottleneck.h"
#include "poolscope/study/screening.h"

namespace poolscope {
namespace {

std::vector<Axis> axesOfSystem(const Setup& setup) {
    std::vector<Axis> axes;
    for (PoolId pool = 0; pool < poolCount(setup); ++pool) {
        axes.push_back({keyOfPool(setup, pool, "size")});
        axes.push_back({keyOfPool(setup, pool, "queue")});
    }
    for (SetId set = 0; set < setCount(setup); ++set) axes.push_back({keyOfConnections(setup, set, "size")});
    return axes;
}

}  // namespace

SystemSizing::SystemSizing(const Scenario& scenario, Aims aims, Effort effort)
    : m_aims(std::move(aims)),
      m_effort(std::move(effort)),
      m_pools(scenario.otherPools.size() + 1),
      m_axes(axesOfSystem(initialSetup(scenario))),
      m_variants(scenario, m_axes) {
    constexpr int roomyQueue = 4096;
    constexpr int mostInOnePool = 5000;
    requireEnd(scenario);
    const Setup setup = initialSetup(scenario);
    for (const Load& source : setup.sources)
        forEachCall(source.calls, [this](const Call& call) {
            m_hasUnawaitedCalls |= !call.isStep() && call.traits.wait == noWait;
        });
    const Row free = measure(withUnlimitedConnections(withUnlimitedWorkers(scenario)), m_aims, m_effort);
    const std::vector<PoolUse>& uses = free.underMostLoad().pools;

    int threads = 0;
    for (const PoolUse& use : uses) {
        m_sizes.insert(m_sizes.end(), {std::clamp(use.largest, 1, mostInOnePool), roomyQueue});
        threads += use.largest;
    }
    for (const ConnectionSetup& set : connectionsOf(setup)) m_sizes.push_back(set.settings.size);
    m_met = suffices(m_sizes) || addConnections(threads);
    if (!m_met) {
        measureInFull(m_rows.at(m_sizes), m_variants, m_aims, m_effort);
        return;
    }

    shrinkTogether(uses);
    // A pool behind another goes first: what it queues holds workers in the one before it.
    for (std::size_t pool = m_pools; pool-- > 0;) shrink(2 * pool, 0, 0.02);
    for (std::size_t pool = m_pools; pool-- > 0;) shrink(2 * pool + 1, -1, 0.15);
    for (std::size_t axis = 0; axis < m_axes.size(); ++axis)
        m_axes[axis].values = {std::to_string(m_sizes[axis])};
}

bool SystemSizing::suffices(const Sizes& sizes) {
    const auto [known, isNew] = m_rows.try_emplace(sizes);
    Row& row = known->second;
    if (isNew) {
        Combination set;
        for (std::size_t axis = 0; axis < sizes.size(); ++axis)
            set.push_back({m_axes[axis].key, std::to_string(sizes[axis])});
        row = screen(m_variants.at(set), m_aims, m_effort);
        row.set = std::move(set);
        if (m_effort.finished) m_effort.finished(row);
    }
    // The figures are end to end, and do not show the loss of a task that no request waits for.
    const bool met = meets(row, m_aims.goals) &&
                     (!m_hasUnawaitedCalls || std::ranges::count(row.warnings, "silent-loss") == 0);
    if (met && isNew && m_effort.improved) m_effort.improved(row);  // it only ever shrinks what suffices
    return met;
}

bool SystemSizing::addConnections(int plenty) {
    const Sizes present = m_sizes;
    for (int perThread = 1; perThread <= 4; perThread *= 2) {  // a task may hold several
        Sizes sizes = present;
        for (std::size_t axis = 2 * m_pools; axis < sizes.size(); ++axis)
            sizes[axis] = std::clamp(plenty * perThread, sizes[axis], limit::size);
        const bool met = suffices(sizes);
        // Also if it fails: the nearest miss must not show a shortage that is not what stands in the way.
        if (met || perThread == 1) m_sizes = sizes;
        if (!met) continue;
        for (std::size_t axis = 2 * m_pools; axis < sizes.size(); ++axis) shrink(axis, present[axis] - 1);
        return true;
    }
    return false;
}

/// So that the pool that is sized first does not use up all the waiting that the goals allow.
void SystemSizing::shrinkTogether(const std::vector<PoolUse>& uses) {
    const Sizes generous = m_sizes;
    double tooLittle = 0;
    double enough = 1;
    for (int halvings = 0; halvings < 4; ++halvings) {
        const double share = std::midpoint(tooLittle, enough);
        Sizes sizes = generous;
        for (std::size_t pool = 0; pool < m_pools; ++pool)
            sizes[2 * pool] = std::clamp(
                static_cast<int>(std::ceil(std::lerp(uses[pool].busyWorkers, generous[2 * pool], share))), 1,
                generous[2 * pool]);
        const bool met = suffices(sizes);
        (met ? enough : tooLittle) = share;
        if (met) m_sizes = sizes;
    }
}

void SystemSizing::shrink(std::size_t axis, int tooFew, double precision) {
    const bool isWorkers = axis < 2 * m_pools && axis % 2 == 0;
    for (bool first = true; m_sizes[axis] - tooFew > std::max(1.0, m_sizes[axis] * precision);
         first = false) {
        Sizes sizes = m_sizes;
        // Workers are mostly near their least by now. The others may be far above it, so they go by ratios.
        const double middle = isWorkers ? std::midpoint(tooFew, sizes[axis])
                                        : std::sqrt((tooFew + 2.0) * (sizes[axis] + 2)) - 2;
        sizes[axis] = std::clamp(static_cast<int>(isWorkers && first ? sizes[axis] * 0.85 : middle),
                                 tooFew + 1, sizes[axis] - 1);
        if (suffices(sizes)) {
            m_sizes = sizes;
        } else {
            tooFew = sizes[axis];
        }
    }
}

std::vector<Row> SystemSizing::tried() const {
    std::vector<Row> rows;
    rows.reserve(m_rows.size());
    for (const auto& [sizes, row] : m_rows) rows.push_back(row);
    return rows;
}

}  // namespace poolscope
