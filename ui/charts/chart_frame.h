#pragma once

#include "poolscope/ui/charts/chart_model.h"
#include "poolscope/ui/look/canvas.h"

// These functions draw all of a chart but its lines and grid: title, legend, axis labels, marks and read-out.

namespace poolscope::ui {

struct ChartLayout {
    QRectF title;
    std::vector<QRectF> legend;
    QRectF markLabels;
    QRectF plot;

    double xOf(Instant at, const ChartModel& model) const;
};

ChartLayout layOutChart(const ChartModel& model, QSizeF size);

void paintChartFrame(Canvas& canvas, const ChartModel& model, const ChartLayout& layout);

/// Paints a whole chart, with its lines and grid, for use where Qt Charts has no widget to draw them in.
void paintChart(Canvas& canvas, const ChartModel& model, QSizeF size);

/// Paints the values at the moment under the pointer, and the changes made near it.
void paintReadOut(Canvas& canvas, const ChartModel& model, const ChartLayout& layout, double x);

void paintChartGrid(Canvas& canvas, const QRectF& plot);

/// Labels marks whose short texts are "(1)", "(2)" and so on. Those that would collide share a label:
/// "(2–4)".
void paintMarkNumbers(Canvas& canvas, const std::deque<Mark>& marks, const QRectF& band,
                      const std::function<double(Instant)>& xOf);

}  // namespace poolscope::ui
