#pragma once

#include <QPainterPath>

#include "poolscope/ui/stage/motion.h"
#include "poolscope/ui/stage/stage_layout.h"

namespace poolscope::ui {

/// How a moving task is drawn at one frame.
struct Pose {
    QRectF rect;
    double opacity = 1;
    double degrees = 0;
};

Pose poseOf(TaskId task, const Sprite& sprite, const StageLayout& stage, const Snapshot& snapshot);

/// Returns the wire that leads from one of the chain's policies to wherever it sends tasks.
QPainterPath wireFromPolicy(const StageLayout& stage, const QRectF& pill, PolicyKind policy);

/// Returns the way out of the queue's head, for the tasks that are pushed out of it.
QPainterPath wireFromQueueHead(const StageLayout& stage, Fate fate);

}  // namespace poolscope::ui
