#pragma once

#include <functional>

#include "poolscope/ui/charts/columns.h"
#include "poolscope/ui/look/canvas.h"

// These functions draw the axes of plots that are not against the run's clock.

namespace poolscope::ui {

double columnCentre(const QRectF& plot, const Columns& columns, int column);

/// Paints as many labels as fit under the plot.
void paintColumnLabels(Canvas& canvas, const QRectF& plot, const Columns& columns, const QStringList& labels);

/// Paints as many labels as fit to the left of the plot, from the bottom up.
void paintRowLabels(Canvas& canvas, const QRectF& plot, const QStringList& labels);

/// Paints lines at zero, half and the top, with their values.
void paintValueGrid(Canvas& canvas, const QRectF& plot, double top,
                    const std::function<QString(double)>& text);

}  // namespace poolscope::ui
