#pragma once

#include "poolscope/ui/charts/change_log.h"
#include "poolscope/ui/export/order.h"
#include "poolscope/ui/look/canvas.h"

// These functions paint each view as an export lays it out. They all fill `order.size`.

namespace poolscope::ui {

void paintRun(Canvas& canvas, const ExportOrder& order, const Still& still, const Motion& motion);
void paintSideBySide(Canvas& canvas, const ExportOrder& order, const Lineup& lineup);
void paintSweepSheet(Canvas& canvas, const ExportOrder& order);

/// Returns the changes and notes up to a moment.
std::deque<Mark> marksUntil(const Scenario& scenario, Instant now);

}  // namespace poolscope::ui
