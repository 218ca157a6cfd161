#pragma once

#include "poolscope/ui/stage/stage_layout.h"

namespace poolscope::ui {

std::vector<CallerSection> layOutCallers(const Snapshot& snapshot, const QRectF& area);

}  // namespace poolscope::ui
