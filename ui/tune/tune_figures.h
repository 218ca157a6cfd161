#pragma once

#include "poolscope/study/tuning.h"
#include "poolscope/ui/charts/figures_view.h"
#include "poolscope/ui/look/table.h"

// These functions make what the Tune page shows of a search over the size and the queue.

namespace poolscope::ui {

std::vector<Figure> figuresOf(const Tuning& tuning);

/// Returns a table of the answer, followed by the larger pools that need less queue.
Table answerTable(const Tuning& tuning, const Scenario& scenario);

/// Paints how far a system's search has got, and then how each goal is met. Such a search has too many
/// dimensions to plot.
void paintVerdicts(Canvas& canvas, std::size_t tried, const Tuning* result, QSizeF size);

/// Plots each pool that was tried, by its workers and its queue. `result` is null while the search goes on.
void paintTried(Canvas& canvas, const std::vector<Row>& tried, const Goals& goals, const Tuning* result,
                QSizeF size);

}  // namespace poolscope::ui
