#pragma once

#include "poolscope/ui/play/player.h"
#include "poolscope/ui/stage/motion.h"
#include "poolscope/ui/stage/stage_layout.h"

namespace poolscope::ui {

/// Something on the stage that can be selected.
struct Target {
    QRectF rect;
    Selection selection;
};

/// Returns what can be selected on the stage, with the topmost first.
std::vector<Target> targetsOn(const StageLayout& stage, const Snapshot& snapshot, const Motion& motion);

}  // namespace poolscope::ui
