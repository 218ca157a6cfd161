#pragma once

#include <memory>

#include "poolscope/study/search.h"

namespace poolscope {

/// Finds the smallest pool that meets some aims. With no axes it searches the size and the queue, over ranges
/// that it derives from the load, and it adds connections only if no pool will do without.
class Sizing {
public:
    /// Does the search. Throws as `compare` does. It climbs from `likelyWorkers`, if it has no better guess.
    Sizing(const Scenario& scenario, const Aims& aims, const std::vector<Axis>& axes, const Effort& effort,
           double likelyWorkers = 0);

    const std::optional<Row>& answer() const { return m_answer; }
    const std::vector<Axis>& axes() const { return m_axes; }
    const Variants& variants() const { return *m_variants; }
    Search& search() { return *m_search; }

    /// Why it searched as it did, where that is not plain.
    const std::vector<Phrase>& notes() const { return m_notes; }

private:
    void searchAlong(std::vector<Axis> axes, const SearchHint& hint);
    std::vector<Axis> axesFor(const Row& unlimited);
    void addConnections(const Row& free);

    Scenario m_scenario;
    Aims m_aims;
    Effort m_effort;
    std::vector<Axis> m_axes;
    std::unique_ptr<Variants> m_variants;
    std::unique_ptr<Search> m_search;
    std::optional<Row> m_answer;
    std::vector<Phrase> m_notes;
};

/// How much more load a pool that meets the goals can take: 0.2 is a fifth. It is known to take `atLeast`.
double headroomOf(const Scenario& scenario, const Goals& goals, double atLeast, const Effort& effort);

}  // namespace poolscope
