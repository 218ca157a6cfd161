#pragma once

#include <functional>

#include "poolscope/ui/charts/columns.h"
#include "poolscope/ui/look/canvas.h"

// The axes of the plots that are not against the run's clock.

namespace poolscope::ui {

double columnCentre(const QRectF& plot, const Columns& columns, int column);

/// Under the plot, as many as fit.
void paintColumnLabels(Canvas& canvas, const QRectF& plot, const Columns& columns, const QStringList& labels);

/// Left of the plot, from the bottom up, likewise.
void paintRowLabels(Canvas& canvas, const QRectF& plot, const QStringList& labels);

/// Lines at zero, half and the top, with their values.
void paintValueGrid(Canvas& canvas, const QRectF& plot, double top,
                    const std::function<QString(double)>& text);

}  // namespace poolscope::ui
