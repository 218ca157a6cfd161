#include "poolscope/ui/map/map_boxes.h"

#include <algorithm>

#include "poolscope/ui/look/words.h"
#include "poolscope/ui/map/map_words.h"

namespace poolscope::ui {
namespace {

constexpr double lineOfBox = 16;

/// Hands out a box's lines from the top.
class BoxLines {
public:
    explicit BoxLines(const QRectF& box) : m_rest(box.adjusted(9, box.height() >= 70 ? 9 : 6, -9, -3)) {}

    int left() const { return static_cast<int>(m_rest.height() / lineOfBox); }

    QRectF take(double height = lineOfBox) {
        const QRectF line(m_rest.topLeft(), QSizeF(m_rest.width(), height));
        m_rest.setTop(line.bottom());
        return line;
    }

private:
    QRectF m_rest;
};

bool isRecent(Instant at, const Traffic& traffic) {
    return traffic.now() - at < std::chrono::seconds(2);
}

/// The aside gives way to the name.
void paintBoxTitle(Canvas& canvas, const QRectF& line, const QString& name, QStringList aside) {
    const double width = canvas.text(line, name, {Type::Strong, theme().ink});
    canvas.text(line.adjusted(width + 8, 0, 0, 0), aside << QString(),
                {Type::Small, theme().muted, Qt::AlignRight});
}

/// One cell for each place where there are few, so that they can be counted.
void paintPortions(Canvas& canvas, const QRectF& bar, const std::vector<Portion>& portions, int size) {
    int all = 0;
    for (const Portion& portion : portions) all += portion.count;
    const int places = std::max({all, size == unbounded ? 0 : size, 1});
    const double each = bar.width() / places;
    const bool celled = each >= 5;
    if (!celled) canvas.box(bar, 2, theme().border);
    int place = 0;
    const auto fill = [&](int count, const QColor& colour) {
        for (int cell = 0; cell < count && celled; ++cell)
            canvas.box({bar.left() + each * (place + cell), bar.top(), each - 1.5, bar.height()}, 2, colour);
        if (count > 0 && !celled)
            canvas.box({bar.left() + each * place, bar.top(), std::max(each * count, 1.5), bar.height()}, 1,
                       colour);
        place += count;
    };
    for (const Portion& portion : portions) fill(portion.count, portion.colour);
    if (celled) fill(places - place, theme().border);
}

void paintLine(Canvas& canvas, const QRectF& line, const SystemState& system, NodeId id) {
    const Traffic& traffic = system.traffic;
    const Node& node = traffic.nodes()[id];
    QRectF rest = line;
    if (node.lost > 0) {
        const QString count = numberText(static_cast<double>(node.lost));
        const QColor ink = isRecent(node.lastLost, traffic) ? theme().legible(theme().alarm) : theme().muted;
        rest.setRight(rest.right() - 6 -
                      canvas.text(line.adjusted(line.width() * 0.45, 0, 0, 0),
                                  {Words::tr("%1 lost").arg(count), count},
                                  {Type::SmallStrong, ink, Qt::AlignRight}));
    }
    const QString count = numberText(node.waiting.count());
    QStringList wordings{Words::tr("%1 in line").arg(count), count};
    if (traffic.isPool(id)) {
        const int capacity = system.pools[id].snapshot.setup.pool.queue;
        wordings = {Words::tr("queue %1").arg(count), count};
        if (capacity != unbounded)
            wordings.prepend(Words::tr("queue %1 of %2").arg(count, countText(capacity)));
        if (capacity == 0 && node.waiting.count() == 0) wordings = {Words::tr("no queue"), QString()};
    }
    const bool any = node.waiting.count() > 0;
    canvas.text(rest, wordings, {any ? Type::SmallStrong : Type::Small, any ? theme().ink : theme().muted});
}

void paintBadge(Canvas& canvas, const QRectF& box, Plight plight) {
    const QString text = plight == Plight::Origin   ? Words::tr("JAM STARTS HERE")
                         : plight == Plight::InKnot ? Words::tr("DEADLOCK")
                                                    : Words::tr("held up");
    const QRectF badge(box.left() + 6, box.top() - 10,
                       std::min(widthOf(text, Type::SmallStrong) + 12, box.width()), 16);
    canvas.box(badge, 8, colourOf(plight));
    canvas.text(badge, text, {Type::SmallStrong, theme().inkOn(colourOf(plight)), Qt::AlignHCenter});
}

}  // namespace

QColor colourOf(Plight plight) {
    if (plight == Plight::None) return theme().wire;
    return plight == Plight::HeldUp ? theme().callerRun : theme().alarm;
}

void paintNodeBox(Canvas& canvas, const SystemState& system, const MapBox& box, Plight plight) {
    const Traffic& traffic = system.traffic;
    const NodeId node = box.place.index;
    const bool isPool = traffic.isPool(node);
    const bool calm = plight == Plight::None;
    canvas.box(box.rect, isPool ? 7 : 18, calm ? theme().card : theme().tint(colourOf(plight), 0.07),
               {colourOf(plight), Qt::SolidLine, calm ? 1.0 : 2.0});

    BoxLines lines(box.rect);
    const QString size = sizeText(traffic.sizeOf(node));
    paintBoxTitle(canvas, lines.take(), nameOn(traffic, box.place),
                  {isPool ? Words::tr("%1 workers").arg(size) : Words::tr("%1 connections").arg(size), size});
    std::vector<Portion> portions = portionsOf(traffic, node);
    const QRectF bar = lines.take(lines.left() >= 3 ? 19 : 14).adjusted(0, 3, 0, -2);
    paintPortions(canvas, bar.adjusted(0, 0, 0, bar.height() > 10 ? -2 : 0), portions, traffic.sizeOf(node));

    // Where there is no room for all, the idle ones go first, and then the fewest.
    if (std::ssize(portions) >= lines.left() && traffic.nodes()[node].busy.count() > 0) portions.pop_back();
    while (std::ssize(portions) >= std::max(lines.left(), 1))
        portions.erase(std::ranges::min_element(portions, {}, &Portion::count));
    for (const Portion& portion : portions) {
        if (portion.count == 0) continue;
        const QRectF line = lines.take();
        canvas.box({line.left(), line.center().y() - 4, 8, 8}, 2, portion.colour);
        canvas.text(line.adjusted(13, 0, 0, 0), portion.wordings, {Type::Small, theme().ink});
    }
    QRectF last = lines.take();
    last.moveBottom(box.rect.bottom() - (box.rect.height() >= 70 ? 6 : 3));
    paintLine(canvas, last, system, node);
    if (!calm) paintBadge(canvas, box.rect, plight);
}

std::vector<std::pair<Ending, QRectF>> requestsIn(const SystemState& system, const MapBox& box) {
    std::vector<std::pair<Ending, QRectF>> chips;
    double left = box.rect.left() + 9;
    for (const Ending& ending : system.flows.sources()[box.place.index].latest) {
        const double width = std::max(widthOf(QString::number(ending.task), Type::SmallStrong) + 10, 22.0);
        if (left + width > box.rect.right() - 7) break;
        chips.emplace_back(ending,
                           QRectF(left, box.rect.bottom() - (box.rect.height() >= 70 ? 26 : 20), width, 17));
        left += width + 3;
    }
    return chips;
}

void paintSourceBox(Canvas& canvas, const SystemState& system, const MapBox& box) {
    const Traffic& traffic = system.traffic;
    const SourceFlow& flow = system.flows.sources()[box.place.index];
    canvas.box(box.rect, 7, theme().well);

    QStringList pace;
    if (box.place.index < std::ssize(traffic.setup().sources)) {
        const Load& load = traffic.setup().sources[box.place.index];
        if (load.pace != Pace::Think && load.rate > 0) pace << numberText(load.rate) + ' ' + Words::tr("/s");
    }
    BoxLines lines(
        box.rect.adjusted(0, box.rect.height() >= 70 ? 0 : -3, 0, box.rect.height() >= 70 ? -23 : -14));
    paintBoxTitle(canvas, lines.take(), nameOn(traffic, box.place), pace);

    const Tally& tally = flow.tally;
    const auto paintCount = [&](const QString& wording, std::int64_t count, const QColor& colour) {
        if (lines.left() > 0)
            canvas.text(lines.take(), wording.arg(numberText(static_cast<double>(count))),
                        {colour == theme().muted ? Type::Small : Type::SmallStrong, colour});
    };
    const bool suffers = isRecent(flow.lastLost, traffic);
    if (tally.lost > 0)
        paintCount(Words::tr("%1 lost"), tally.lost,
                   suffers ? theme().legible(theme().alarm) : theme().muted);
    if (tally.degraded > 0)
        paintCount(Words::tr("%1 degraded"), tally.degraded,
                   suffers ? theme().legible(theme().callerRun) : theme().muted);
    if (tally.backlog > 0)
        paintCount(Words::tr("%1 waiting"), tally.backlog, theme().legible(theme().callerRun));
    paintCount(Words::tr("%1 completed"), tally.goodput() - tally.degradedInTime, theme().muted);

    for (const auto& [ending, chip] : requestsIn(system, box)) {
        const QColor colour = ending.late       ? theme().cancelled
                              : ending.degraded ? theme().callerRun
                                                : theme().of(ending.fate);
        canvas.chip(chip, ending.task, theme().tint(colour, 0.35));
    }
}

}  // namespace poolscope::ui
