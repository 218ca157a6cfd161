#pragma once

#include "poolscope/ui/look/canvas.h"

namespace poolscope::ui {

class Lineup;

/// Paints a small stage for each pool, one under another.
void paintLineup(Canvas& canvas, const Lineup& lineup, QSizeF size, bool animated);

}  // namespace poolscope::ui
