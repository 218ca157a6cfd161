#include "poolscope/ui/map/map_painter.h"

#include <QLineF>
#include <QPainter>
#include <algorithm>

#include "poolscope/ui/look/words.h"
#include "poolscope/ui/map/map_boxes.h"
#include "poolscope/ui/map/map_words.h"

namespace poolscope::ui {
namespace {

constexpr double mapHeadline = 30;
constexpr double mapLegend = 16;

QRectF fieldOf(QSizeF size) {
    return QRectF({}, size).adjusted(0, mapHeadline, 0, -mapLegend);
}

/// Returns the scale to draw at. A large view gets a larger picture, and a crowded one gets a smaller
/// picture.
double mapScale(const SystemState& system, QSizeF size, double wanted) {
    const auto fits = [&](double scale) {
        const QSizeF field = fieldOf(size / scale).size();
        return MapLayout::roomFor(system, field) == field;
    };
    const double roomy = std::min(size.width() / 900, size.height() / 400);
    double scale = std::max(wanted, std::min(roomy, 1.6));
    while (scale > 0.1 && !fits(scale)) scale = scale > 1 ? std::max(scale / 1.06, 1.0) : scale / 1.06;
    return scale;
}

/// The path's own `percentAtLength` takes too long for every task of every frame.
QPointF pointAlong(const QPolygonF& line, double distance) {
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QLineF leg(line[index - 1], line[index]);
        if (distance < leg.length()) return leg.pointAt(distance / leg.length());
        distance -= leg.length();
    }
    return line.back();
}

}  // namespace

MapPicture::MapPicture(const SystemState& system, QSizeF size, double scale)
    : m_system(system),
      m_scale(mapScale(system, size, scale)),
      m_size(size / m_scale),
      m_layout(system, fieldOf(m_size)) {}

std::vector<MapPicture::Traveller> MapPicture::travellers() const {
    std::vector<Traveller> travellers;
    int lane = 0;
    for (const auto& [link, transits] : m_system.flows.links()) {
        const QPainterPath wire = m_layout.wire(startOf(link), {false, link.to}, lane++);
        const QPolygonF line = wire.toSubpathPolygons().value(0);
        if (line.isEmpty()) continue;
        const double length = std::max(wire.length(), 6.0);
        // A short wire has room for fewer tasks.
        const auto stride = static_cast<std::int64_t>(std::clamp(100 / length, 1.0, 3.0));
        for (const Transit& transit : transits) {
            const double share = toSeconds(m_system.graph.now() - transit.at) / toSeconds(Flows::crossing);
            if (share < 1 && transit.number % stride == 0)
                travellers.push_back({transit, pointAlong(line, share * (length - 5))});
        }
    }
    return travellers;
}

void MapPicture::paintWires(Canvas& canvas, const Jam& jam) const {
    const auto isInCycle = [&jam](NodeId from, NodeId to) {
        if (!jam.deadlock) return false;
        const std::vector<NodeId>& cycle = jam.deadlock->nodes;
        for (std::size_t step = 0; step < cycle.size(); ++step) {
            if (cycle[step] == from && cycle[(step + 1) % cycle.size()] == to) return true;
        }
        return false;
    };
    // These are drawn last, so that no other wire hides them.
    std::vector<std::pair<QPainterPath, Outline>> heavy;
    int lane = 0;
    for (const auto& [link, transits] : m_system.flows.links()) {
        const QPainterPath wire = m_layout.wire(startOf(link), {false, link.to}, lane++);
        if (wire.isEmpty()) continue;
        const bool backsUp = !link.fromSource && jam.roles[link.from] != JamRole::None &&
                             jam.roles[link.to] != JamRole::None &&
                             m_system.graph.nodes()[link.from].waitsOn[link.to].count() > 0;
        if (!link.fromSource && isInCycle(link.from, link.to)) {
            heavy.emplace_back(wire, Outline{theme().alarm, Qt::SolidLine, 3});
        } else if (backsUp) {
            heavy.emplace_back(wire, Outline{theme().callerRun, Qt::SolidLine, 3});
        } else {
            canvas.wire(wire, {theme().wire, Qt::SolidLine, 1.5}, true);
        }
    }
    // A resource is part of a wait cycle because it is held, and the map has no link for that.
    for (NodeId from = 0; from < std::ssize(jam.roles) && jam.deadlock; ++from) {
        for (const NodeId to : jam.deadlock->nodes) {
            if (isInCycle(from, to) && !m_system.flows.links().contains({false, from, to}))
                heavy.emplace_back(m_layout.wire({false, from}, {false, to}, lane++),
                                   Outline{theme().alarm, Qt::DashLine, 2});
        }
    }
    for (const auto& [wire, outline] : heavy) canvas.wire(wire, outline, true);
}

void MapPicture::paintLegend(Canvas& canvas) const {
    std::vector<std::pair<QColor, QString>> legend;
    for (const Phase phase : {Phase::Working, Phase::OnCall})
        legend.emplace_back(colourOf(phase), titleOf(phase));
    if (const std::vector<ResourceSetup>& all = m_system.graph.setup().nodes.resources; !all.empty()) {
        const bool isOneKind =
            std::ranges::count(all, all.front().kind, &ResourceSetup::kind) == std::ssize(all);
        legend.emplace_back(colourOf(Phase::ForResource),
                            isOneKind ? waitsForText(all.front()) : titleOf(Phase::ForResource));
    }
    legend.emplace_back(theme().wire, Words::tr("idle"));
    legend.emplace_back(theme().border, Words::tr("not started"));
    QRectF row(6, m_size.height() - mapLegend, m_size.width() - 6, mapLegend);
    for (const auto& [colour, meaning] : legend) {
        paintPlace(canvas, {row.left(), row.center().y() - 4, 8, 8}, 2, colour);
        row.setLeft(row.left() + 27 +
                    canvas.text(row.adjusted(13, 0, 0, 0), meaning, {Type::Small, theme().muted}));
    }
}

void MapPicture::paint(Canvas& canvas, bool moving) const {
    const Jam jam = jamIn(m_system.graph, m_system.flows);
    canvas.painter().save();
    canvas.painter().scale(m_scale, m_scale);
    const bool calm = std::ranges::count(jam.roles, JamRole::None) == std::ssize(jam.roles);
    const QStringList headline = headlineOf(jam, m_system.graph);
    const Type type =
        !calm && widthOf(headline.front(), Type::Count) < m_size.width() - 12 ? Type::Count : Type::Strong;
    canvas.text({6, 0, m_size.width() - 12, mapHeadline - 6}, headline,
                {type, calm ? theme().muted : theme().legible(theme().alarm)});
    paintWires(canvas, jam);
    for (const auto& [transit, at] : moving ? travellers() : std::vector<Traveller>{})
        canvas.box({at - QPointF(4.5, 4.5), QSizeF(9, 9)}, 4.5,
                   transit.refused ? theme().alarm : theme().queued, {theme().card});
    for (const MapBox& box : m_layout.boxes())
        box.place.isSource ? paintSourceBox(canvas, m_system, box)
                           : paintNodeBox(canvas, m_system, box, jam.roles[box.place.index]);
    paintLegend(canvas);
    canvas.painter().restore();
}

std::optional<MapPlace> MapPicture::placeAt(QPointF point) const {
    for (const MapBox& box : m_layout.boxes()) {
        if (box.rect.contains(point / m_scale)) return box.place;
    }
    return std::nullopt;
}

TaskId MapPicture::taskAt(QPointF point) const {
    point /= m_scale;
    for (const MapBox& box : m_layout.boxes()) {
        if (!box.rect.contains(point)) continue;
        for (const auto& [ending, chip] :
             box.place.isSource ? requestsIn(m_system, box) : std::vector<std::pair<Ending, QRectF>>{}) {
            if (chip.adjusted(-2, -3, 2, 3).contains(point)) return ending.task;
        }
        return noTask;
    }
    for (const auto& [transit, at] : travellers()) {
        if (QLineF(at, point).length() < 8) return transit.task;
    }
    return noTask;
}

QRectF MapPicture::rectOf(MapPlace place) const {
    const MapBox* box = m_layout.boxOf(place);
    return box != nullptr ? QRectF(box->rect.topLeft() * m_scale, box->rect.size() * m_scale) : QRectF();
}

}  // namespace poolscope::ui
