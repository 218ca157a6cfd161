#pragma once

#include <map>
#include <optional>
#include <vector>

#include "poolscope/study/measure.h"
#include "poolscope/study/variants.h"

namespace poolscope {

/// Sizes every pool of a system, its queue and its connections. It starts from pools so large that nothing
/// has to queue, adds connections only if even those miss the aims, and then takes away what is spare.
class SystemSizing {
public:
    /// Does the search. Throws as `compare` does.
    SystemSizing(const Scenario& scenario, Aims aims, Effort effort);

    bool met() const { return m_met; }

    /// The answer, or else the most generous system that was tried.
    const Row& best() const { return m_rows.at(m_sizes); }

    const std::vector<Axis>& axes() const { return m_axes; }
    const Variants& variants() const { return m_variants; }
    std::vector<Row> tried() const;

private:
    /// A value for each axis: the workers and the queue of each pool, and then each set of connections.
    using Sizes = std::vector<int>;

    bool suffices(const Sizes& sizes);
    bool addConnections(int plenty);
    void shrinkTogether(const std::vector<PoolUse>& uses);

    /// Lowers one value as far as the aims hold, given that they do not at `tooFew`.
    void shrink(std::size_t axis, int tooFew, double precision = 0);

    Aims m_aims;
    Effort m_effort;
    std::size_t m_pools;
    std::vector<Axis> m_axes;
    Variants m_variants;
    Sizes m_sizes;
    bool m_hasUnawaitedCalls = false;
    bool m_met = false;
    std::map<Sizes, Row> m_rows;
};

}  // namespace poolscope
