#pragma once

#include "poolscope/ui/charts/chart_model.h"
#include "poolscope/ui/look/table.h"

namespace poolscope::ui {

class Lineup;

/// Each lane has a letter, a colour and a kind of line.
QString laneLetter(std::size_t lane);
QColor laneColour(std::size_t lane);

/// Returns four charts, each with a line for every lane.
std::vector<ChartModel> overlaidCharts(const Lineup& lineup, const ChartSpan& span);

/// Returns the figures of the run so far, and how each lane differs from the first.
Table differencesIn(const Lineup& lineup);

}  // namespace poolscope::ui
