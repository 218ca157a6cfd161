#pragma once

#include <map>
#include <memory>

#include "poolscope/study/search.h"

namespace poolscope {

/// Finds the smallest sizes that meet some aims.
///
/// Given axes, it searches only those. Otherwise it starts from pools so large that nothing has to queue, and
/// grows resources only if even those pools miss the aims. It then takes what is spare from each pool but the
/// first, from the last one on, since what a called pool queues holds the workers of its callers. `Search`
/// sizes the pool that is left.
class Sizing {
public:
    /// Does the search, and throws as `compare` does. It climbs from `likelyWorkers`, if it has no better
    /// guess.
    Sizing(const Scenario& scenario, const Aims& aims, const std::vector<Axis>& axes, const Effort& effort,
           double likelyWorkers = 0);

    bool met() const { return m_met; }
    /// Returns the answer, or else the nearest miss.
    const Row& best() const { return m_best; }
    std::vector<Row> tradeOffs();
    std::vector<Row> tried() const;
    const std::vector<Axis>& axes() const { return m_axes; }
    /// These say why it searched as it did, where that is not plain.
    std::vector<Phrase> notes() const;

private:
    /// These are the workers and the queue of each pool, and then the size of each resource that may grow.
    using Sizes = std::vector<int>;

    void sizeEverything(double likelyWorkers);
    Combination combinationOf(const Sizes& sizes) const;
    bool suffices(const Sizes& sizes);
    bool growResources(int threads);
    void shrinkTogether(const std::vector<PoolUse>& uses);
    /// Lowers one size as far as the aims hold, given that they do not at `tooFew`.
    void shrink(std::size_t place, int tooFew, double precision = 0);
    void searchFirstPool(const Row& reference, SearchHint hint);
    void search(std::vector<Axis> axes, const Combination& fixed, const SearchHint& hint);

    Scenario m_scenario;
    Setup m_setup;
    Aims m_aims;
    Effort m_effort;
    std::vector<Axis> m_axes;
    std::vector<std::string> m_keys;  // There is one for each of the sizes.
    Sizes m_present;
    Sizes m_sizes;
    std::map<Sizes, Row> m_rows;
    std::unique_ptr<Variants> m_variants;
    std::unique_ptr<Search> m_search;
    bool m_met = false;
    Row m_best;
    std::vector<Phrase> m_notes;
};

/// Tells whether some task's loss would not show from end to end.
bool hasUnawaitedCalls(const Setup& setup);

/// Returns how much more load a pool that meets the goals can take: 0.2 is a fifth. It is known to take
/// `atLeast`.
double headroomOf(const Scenario& scenario, const Goals& goals, double atLeast, const Effort& effort);

}  // namespace poolscope
