#pragma once

#include "poolscope/ui/look/canvas.h"
#include "poolscope/ui/study/sweep.h"

namespace poolscope::ui {

/// What a heat map shows where it has no result.
enum class Gaps : bool { Blank, LikeNeighbours };

/// Curves with their confidence bands for one key, or a heat map for two.
void paintSweep(Canvas& canvas, const Sweep& sweep, QSizeF size, Gaps gaps = Gaps::Blank);

/// Where a cell is: for curves, a column through them all.
QRectF cellRect(const Sweep& sweep, QSizeF size, QPoint cell);
std::optional<QPoint> cellAt(const Sweep& sweep, QSizeF size, QPointF point);

}  // namespace poolscope::ui
