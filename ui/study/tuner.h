#pragma once

#include <map>

#include "poolscope/study/tuning.h"
#include "poolscope/ui/jobs/background_job.h"

namespace poolscope::ui {

/// Searches for the smallest pool that meets goals, off the window's thread.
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
    const Scenario& scenario() const { return m_scenario; }
    int runs() const { return m_runs; }
    const std::optional<Tuning>& result() const { return m_result; }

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

signals:
    void changed();

private:
    Scenario m_scenario;
    int m_runs = 0;
    std::optional<Tuning> m_result;
    std::vector<Row> m_tried;
    Combination m_smallestYet;
    Aims m_aimsTried;
    std::string m_source;
    std::map<std::string, Wishes> m_otherWishes;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
