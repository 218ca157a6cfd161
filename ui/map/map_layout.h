#pragma once

#include <QPainterPath>
#include <QRectF>
#include <vector>

#include "poolscope/analysis/moment.h"

namespace poolscope::ui {

/// A source, or a node.
struct MapPlace {
    bool isSource = false;
    int index = 0;

    auto operator<=>(const MapPlace&) const = default;
};

struct MapBox {
    MapPlace place;
    QRectF rect;
};

/// Where everything on the map goes. Tasks flow from left to right, and on into the next band if they must.
class MapLayout {
public:
    MapLayout(const SystemState& system, const QRectF& area);

    /// Returns the least size with these proportions at which the map needs no scaling down.
    static QSizeF roomFor(const SystemState& system, QSizeF size);

    const std::vector<MapBox>& boxes() const { return m_boxes; }
    const MapBox* boxOf(MapPlace place) const;

    /// Returns a wire that crosses no box. `lane` keeps it apart from other wires in the same gaps.
    QPainterPath wire(MapPlace from, MapPlace to, int lane) const;

private:
    bool isClear(const QRectF& from, const QRectF& to) const;

    std::vector<MapBox> m_boxes;
    QSizeF m_gap;
    double m_pitch = 0;  // This is the distance from one column to the next.
};

inline MapPlace startOf(const Link& link) {
    return {link.fromSource, link.from};
}

}  // namespace poolscope::ui
