#pragma once

#include "poolscope/analysis/snapshot.h"
#include "poolscope/ui/stage/grid.h"

namespace poolscope::ui {

inline constexpr double captionHeight = 16;

/// Where everything goes in the small stage of one pool.
struct ContenderLayout {
    QRectF title;
    QRectF callers;
    QPointF gate;
    QRectF queue;
    QRectF workers;
    QRectF connections;  // This is empty if no lane has connections.
    QRectF completed;
    QRectF lost;
    Grid queueSlots;
    Grid seats;
};

ContenderLayout layOutContender(const Snapshot& snapshot, const QRectF& rect, bool withConnections);

/// Lays out cells in a box. Without a limit, the room grows in large steps, so that the picture seldom jumps.
Grid cellsFor(const QRectF& box, int used, int capacity);

}  // namespace poolscope::ui
