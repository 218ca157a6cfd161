#pragma once

#include <cmath>
#include <map>

#include "poolscope/study/goal.h"
#include "poolscope/study/measure.h"
#include "poolscope/study/queue_fit.h"
#include "poolscope/study/variants.h"

namespace poolscope {

/// What a pool with no limit on workers showed.
struct SearchHint {
    double likelyWorkers = 0;  // The climb starts at this many workers.
    bool workersSuffice = true;
};

/// Looks through combinations for the fewest workers, and then the shortest queue, that meet goals.
/// It climbs and bisects along those two axes, and tries each value of any other. Its course depends only on
/// the results, so it is the same on any number of cores.
class Search {
public:
    /// Each combination that it tries also has the `fixed` assignments.
    Search(const Variants& variants, std::vector<Axis> axes, Combination fixed, Aims aims, Effort effort,
           SearchHint hint);

    /// Returns the smallest pool that meets the goals. It is empty if none that it tried does.
    std::optional<Row> smallest();

    /// Returns larger pools than the answer, each with a shorter queue that meets the goals too.
    std::vector<Row> tradeOffs(const Row& answer);

    Row nearestMiss();

    /// Returns the pools that were tried, from the smallest to the largest.
    std::vector<Row> tried() const;

private:
    /// A value's index on each axis.
    using Place = std::vector<std::size_t>;
    enum class Queue : std::uint8_t { Any, NearlyShortest, Shortest };

    struct Tried {
        Row row;  // A hopeless pool's row has only its first runs.
        Fit fit = Fit::Meets;
        double distance = 0;  // This says how far the pool is from the goals.
        bool isLate = false;
    };

    Combination combinationAt(const Place& place) const;
    const Tried& tryAt(const Place& place);
    Fit fitAt(const Place& place) { return tryAt(place).fit; }
    std::vector<Place> along(Place place, std::optional<std::size_t> axis) const;
    std::optional<Place> findQueue(const Place& place, Queue wanted);
    std::optional<Place> findBetween(std::span<const Place> line, Queue wanted);
    Place shortestOf(std::span<const Place> line, Queue wanted);
    void findFewestWorkers(const Place& place, std::optional<std::size_t> most);
    Place rankOf(const Place& place) const;
    std::optional<Place> besideNarrowMiss() const;
    std::vector<Place> ranked() const;

    const Variants& m_variants;
    std::vector<Axis> m_axes;
    Combination m_fixed;
    Aims m_aims;
    Effort m_effort;
    SearchHint m_hint;
    double m_nearest = HUGE_VAL;           // This is the least distance among the rows of the present climb.
    std::optional<std::size_t> m_workers;  // This is the index of the workers' axis, if they are varied.
    std::optional<std::size_t> m_queue;
    /// If so, the fewest connections rank first, and then the fewest workers in all.
    bool m_acrossPools = false;
    std::map<Place, Tried> m_tried;
    std::optional<Place> m_smallestYet;
    int m_shortRung = 0;
};

}  // namespace poolscope
