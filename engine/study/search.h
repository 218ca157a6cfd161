#pragma once

#include <cmath>
#include <map>

#include "poolscope/study/goal.h"
#include "poolscope/study/measure.h"
#include "poolscope/study/variants.h"

namespace poolscope {

/// What a pool with no limit on workers showed.
struct Prospect {
    double likelyWorkers = 0;  // where to start climbing
    bool workersSuffice = true;
};

/// Looks through combinations for the fewest workers, and then the shortest queue, that meet goals.
/// It climbs and bisects along those two axes, and tries each value of any other. Its course depends only on
/// the results, so it is the same on any number of cores.
class Search {
public:
    Search(const Variants& variants, std::vector<Axis> axes, Aims aims, Effort effort, Prospect prospect);

    /// Empty if none that it tried meets the goals.
    std::optional<Row> smallest();

    /// Larger pools than the answer, each with a shorter queue that meets the goals too.
    std::vector<Row> tradeOffs(const Row& answer);

    Row nearestMiss();

    /// From the smallest pool to the largest.
    std::vector<Row> tried() const;

private:
    /// A value's index on each axis.
    using Place = std::vector<std::size_t>;
    enum class Queue : std::uint8_t { Any, NearlyShortest, Shortest };

    /// How a pool's queue suits the goals. `Roomy` misses them, but not for want of room.
    enum class Fit : std::uint8_t { Short, ShortAndLate, Meets, Roomy };

    Combination combinationAt(const Place& place) const;
    /// A hopeless pool's has only its first runs.
    const Row& rowAt(const Place& place);
    Row toSteerBy(const Row& row) const;
    std::vector<Place> along(Place place, std::optional<std::size_t> axis) const;
    Fit fitAt(const Place& place);
    std::optional<Place> findQueue(const Place& place, Queue wanted);
    std::optional<Place> fewestWorkers(const Place& place, std::optional<std::size_t> most);
    bool wantsRoom(const Row& row) const;
    bool isLate(const Row& row) const;
    Place rankOf(const Place& place) const;

    const Variants& m_variants;
    std::vector<Axis> m_axes;
    Aims m_aims;
    Effort m_effort;
    Prospect m_prospect;
    double m_nearest = HUGE_VAL;           // of the rows in the present climb
    std::optional<std::size_t> m_workers;  // the index of that axis, if it is varied
    std::optional<std::size_t> m_queue;
    bool m_acrossPools = false;  // then the fewest connections come first, and then the fewest workers in all
    std::map<Place, Row> m_rows;
    std::optional<Place> m_smallestYet;
    int m_shortRung = 0;
};

}  // namespace poolscope
