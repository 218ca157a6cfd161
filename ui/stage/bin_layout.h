#pragma once

#include "poolscope/ui/stage/stage_layout.h"

namespace poolscope::ui {

/// Lays out the bins. Those for tasks that never ran go in the first row, and those for tasks that ran in the
/// second.
std::vector<Bin> layOutBins(const Snapshot& snapshot, const QRectF& neverRan, const QRectF& ran);

/// Places the newest of a bin's tasks in a row, from the right. The row has them all if they fit, and
/// otherwise only a few.
std::vector<std::pair<TaskId, QRectF>> placeLatest(const RecentTasks& recent, std::int64_t total,
                                                   const QRectF& row);

}  // namespace poolscope::ui
