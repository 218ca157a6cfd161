#pragma once

#include "poolscope/ui/look/canvas.h"
#include "poolscope/ui/study/sweep.h"

namespace poolscope::ui {

/// What a heat map shows where it has no result.
enum class Gaps : bool { Blank, LikeNeighbours };

/// Paints curves with their confidence bands for one key, or a heat map for two.
void paintSweep(Canvas& canvas, const Sweep& sweep, QSizeF size, Gaps gaps = Gaps::Blank);

/// Returns where a cell is. In a plot of curves, a cell is a column through all of them.
QRectF cellRect(const Sweep& sweep, QSizeF size, QPoint cell);
std::optional<QPoint> cellAt(const Sweep& sweep, QSizeF size, QPointF point);

}  // namespace poolscope::ui
