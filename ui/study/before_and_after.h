#pragma once

#include <array>
#include <stop_token>

#include "poolscope/scenario/scenario.h"
#include "poolscope/ui/charts/chart_model.h"

namespace poolscope::ui {

/// This holds the curves of a scenario and of a change to it, over the whole load.
class BeforeAndAfter {
public:
    /// Plays both scenarios, which must end. Throws `StudyStopped`.
    BeforeAndAfter(const Scenario& before, const Scenario& after, const std::stop_token& stop);

    /// Returns a chart of the loss and one of the p99. They have one line if nothing was changed.
    std::array<ChartModel, 2> charts() const;

    /// Returns when the scenario did worst before the change.
    Instant worstMoment() const;

    Span length() const { return m_length; }

private:
    std::vector<TrendPoint> seriesOf(const Trend& trend, Measure measure) const;

    Span m_length;
    std::vector<Trend> m_trends;  // The first is from before the change.
};

}  // namespace poolscope::ui
