#pragma once

#include "poolscope/study/tuning.h"
#include "poolscope/ui/charts/figures_view.h"
#include "poolscope/ui/look/table.h"

// What the Tune page shows of a search over the size and the queue.

namespace poolscope::ui {

std::vector<Figure> figuresOf(const Tuning& tuning);

/// The answer, then the larger pools that need less queue.
Table tradeOffsOf(const Tuning& tuning);

/// Each pool that was tried, by its workers and its queue. `result` is null while the search goes on.
void paintTried(Canvas& canvas, const std::vector<Row>& tried, const Goals& goals, const Tuning* result,
                QSizeF size);

}  // namespace poolscope::ui
