#pragma once

#include <map>

#include "poolscope/study/tuning.h"
#include "poolscope/ui/jobs/background_job.h"
#include "poolscope/ui/study/before_and_after.h"

namespace poolscope::ui {

/// Searches for the smallest safe change, or for the smallest pools, off the window's thread.
class Tuner : public QObject {
    Q_OBJECT

public:
    /// A goal that the page offers.
    struct Wish {
        Goal goal;
        bool wanted = false;
    };

    void start(const Scenario& scenario, int runs);
    void clear();
    /// Clears the search, and also forgets the aims that were tried, since they were those of another
    /// scenario.
    void forget();

    Aims aims() const;
    /// Takes the goals that were saved with a scenario.
    void setAims(const Aims& aims);
    bool canSearch() const { return !wantsSmallest || !aims().goals.empty(); }
    bool isSearching() const { return m_job.running() && !m_result; }
    const Scenario& scenario() const { return m_scenario; }
    int runs() const { return m_runs; }
    const std::optional<Tuning>& result() const { return m_result; }

    /// Returns the scenario that was searched, with the answer if there is one.
    Scenario answer() const;
    /// These two come a little after a safe change does.
    const std::optional<BeforeAndAfter>& curves() const { return m_curves; }
    const std::optional<Tuning>& otherWay() const { return m_otherWay; }
    /// Returns the pools that have been tried so far.
    const std::vector<Row>& tried() const { return m_tried; }
    const Combination& smallestYet() const { return m_smallestYet; }
    const Aims& aimsTried() const { return m_aimsTried; }
    BackgroundJob& job() { return m_job; }

    using Wishes = std::array<Wish, 4>;
    static Wishes usualWishes() {
        return {{{{Metric::Lost, 0.001}, true},
                 {{Metric::P99, 1000}},
                 {{Metric::P50, 250}},
                 {{Metric::Goodput, 100}}}};
    }

    /// Puts this source's goals in `wishes`, and keeps those of the others. An empty name means all sources
    /// together.
    void wishFor(const std::string& source);
    const std::string& wishedFor() const { return m_source; }

    Wishes wishes = usualWishes();
    double headroom = 0.3;
    bool wantsHeadroom = false;
    bool wantsSmallest = false;
    std::vector<std::string> keep;  // A safe change leaves these keys as they are.

signals:
    void changed();

private:
    void searchSmallest();
    void searchSafeChange();

    Scenario m_scenario;
    int m_runs = 0;
    std::optional<Tuning> m_result;
    std::optional<BeforeAndAfter> m_curves;
    std::optional<Tuning> m_otherWay;
    Goals m_unlistedGoals;  // A file had these, but the page has no control for them.
    std::vector<Row> m_tried;
    Combination m_smallestYet;
    Aims m_aimsTried;
    std::string m_source;
    std::map<std::string, Wishes> m_otherWishes;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
