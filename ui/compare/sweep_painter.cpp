#include "poolscope/ui/compare/sweep_painter.h"

#include <QPainter>
#include <QPainterPath>
#include <cmath>
#include <numeric>

#include "poolscope/text/number_text.h"
#include "poolscope/text/span_text.h"
#include "poolscope/ui/charts/chart_model.h"
#include "poolscope/ui/charts/plot_axes.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/study/study_words.h"

namespace poolscope::ui {
namespace {

constexpr double titleHeight = 28;

QStringList labelsOf(const Axis& axis) {
    QStringList labels;
    for (const std::string& value : axis.values) labels << valueText({axis.key, value});
    return labels;
}

std::vector<double> numbersOf(const Axis& axis) {
    std::vector<double> numbers;
    for (const std::string& value : axis.values) {
        const std::optional<Span> span = parseSpan(value);
        const std::optional<double> number = span ? toSeconds(*span) : parseNumber(value);
        if (!number) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

/// A heat map's cells are all of one size.
Columns columnsOf(const Sweep& sweep) {
    return {sweep.columns(), sweep.axes.size() == 1 ? numbersOf(sweep.axes.front()) : std::vector<double>{}};
}

QString axisTitle(const Sweep& sweep, const Axis& axis) {
    const Columns toScale(static_cast<int>(axis.values.size()), numbersOf(axis));
    if (sweep.axes.size() > 1 && !toScale.even())
        return Words::tr("%1 (not to scale)").arg(keyTitle(axis.key));
    return toScale.logarithmic() ? Words::tr("%1 (logarithmic)").arg(keyTitle(axis.key)) : keyTitle(axis.key);
}

QRectF plotOf(const Sweep& sweep, QSizeF size) {
    double left = 56;
    if (sweep.axes.size() > 1) {
        const Axis& axis = sweep.axes.back();
        for (std::size_t line = 0; line < axis.values.size(); line += 1 + axis.values.size() / 50)
            left = std::max(left, widthOf(valueText({axis.key, axis.values[line]}), Type::Small) + 10);
    }
    return QRectF({}, size).adjusted(left, sweep.axes.size() > 1 ? titleHeight + 18 : titleHeight, -10, -38);
}

/// Marks the corner of a cell whose pool falls ever further behind. On a curve, the mark is a ring round the
/// point.
void paintCorner(Canvas& canvas, const QRectF& cell, const QColor& ink) {
    const double side = std::min({cell.width() / 2, cell.height() / 2, 9.0});
    QPainterPath corner;
    corner.addPolygon(
        QPolygonF{cell.topRight(), cell.topRight() - QPointF(side, 0), cell.topRight() + QPointF(0, side)});
    canvas.painter().fillPath(corner, ink);
}

void paintBehindKey(Canvas& canvas, const Sweep& sweep, const QRectF& row) {
    if (std::ranges::none_of(sweep.rows, [](const auto& entry) { return entry.second.fallsBehind; })) return;
    const double width = canvas.text(row, Words::tr("falls ever further behind"),
                                     {Type::Small, theme().muted, Qt::AlignRight});
    const QRectF sign(row.right() - width - 20, row.center().y() - 7, 14, 14);
    canvas.box(sign, sweep.axes.size() > 1 ? 0 : 7, {}, {theme().ink});
    if (sweep.axes.size() > 1) paintCorner(canvas, sign, theme().ink);
}

void paintCurve(Canvas& canvas, const Sweep& sweep, Metric metric, const QRectF& plot) {
    double peak = 0;
    for (const auto& [set, row] : sweep.rows)
        peak = std::max(peak, row.figures[metric].value_or(Estimate{}).high);
    const double top = isShare(metric) ? std::min(topFor(peak, 0.01), 1.0) : topFor(peak, 1);
    paintValueGrid(canvas, plot, top, [metric](double value) { return metricText(metric, value); });
    const QColor colour = colourOf(metric);
    canvas.text({0, plot.top() - titleHeight, plot.width(), 18}, titleOf(metric),
                {Type::Strong, theme().ink});

    const bool joined = !numbersOf(sweep.axes.front()).empty() && sweep.rows.size() > 1;
    const Columns columns = columnsOf(sweep);
    std::vector<int> leftToRight(columns.count());
    std::iota(leftToRight.begin(), leftToRight.end(), 0);
    std::ranges::sort(leftToRight, {}, std::bind_front(&Columns::centreOf, &columns));
    QPolygonF means;
    QPolygonF band;
    std::vector<bool> behind;
    for (const int column : leftToRight) {
        const Row* row = sweep.rowAt({column, 0});
        const std::optional<Estimate> figure = row != nullptr ? row->figures[metric] : std::nullopt;
        if (!figure) continue;
        const auto point = [&](double value) {
            return QPointF(columnCentre(plot, columns, column), plot.bottom() - plot.height() * value / top);
        };
        means << point(figure->mean);
        behind.push_back(row->fallsBehind);
        band.insert(band.size() / 2, point(figure->low));
        band.insert(band.size() / 2, point(figure->high));
        if (!joined)
            canvas.box(QRectF(point(figure->high), point(figure->low)).adjusted(-9, 0, 9, 0), 2,
                       theme().tint(colour, 0.3));
    }
    if (joined && !means.isEmpty()) {
        canvas.painter().setPen(Qt::NoPen);
        canvas.painter().setBrush(theme().tint(colour, 0.25));
        canvas.painter().drawPolygon(band);
        canvas.wire(roundedPath(means, 0), {colour, Qt::SolidLine, 2});
    }
    const double radius = std::clamp(plot.width() / sweep.columns() / 5, 1.0, 3.5);
    for (int index = 0; index < means.size(); ++index) {
        const QRectF dot(means[index] - QPointF(radius, radius), QSizeF(radius, radius) * 2);
        canvas.box(dot, radius, colour);
        if (behind[index]) canvas.box(dot.adjusted(-3.5, -3.5, 3.5, 3.5), 7, {}, {theme().ink});
    }
}

/// Maps a figure to a heat from 0 to 1. Losses and delays span orders of magnitude, so their scale is
/// logarithmic.
struct HeatScale {
    explicit HeatScale(const Sweep& sweep) : metric(sweep.shownMetric()) {
        for (const auto& [set, row] : sweep.rows) {
            const std::optional<Estimate>& figure = row.figures[metric];
            if (figure) least = std::min(least, figure->mean);
            if (figure) most = std::max(most, figure->mean);
        }
        if (isShare(metric)) least = 0;
    }

    double warped(double value) const {
        return isShare(metric) ? std::log(value + 1e-3) : isResponse(metric) ? std::log(value + 1e-6) : value;
    }
    double unwarped(double value) const {
        return isShare(metric) ? std::exp(value) - 1e-3 : isResponse(metric) ? std::exp(value) - 1e-6 : value;
    }
    double shareOf(double value) const {
        return most > least ? (warped(value) - warped(least)) / (warped(most) - warped(least)) : 0;
    }
    QColor colourAt(double share) const { return theme().tint(colourOf(metric), 0.07 + 0.93 * share); }

    Metric metric;
    double least = HUGE_VAL;
    double most = 0;
};

void paintHeatKey(Canvas& canvas, const HeatScale& scale, const QRectF& row) {
    constexpr int steps = 5;
    if (scale.most <= scale.least) return;
    for (int step = 0; step < steps; ++step) {
        const double share = 1.0 * step / (steps - 1);
        const double value =
            step == 0 ? scale.least
                      : scale.unwarped(std::lerp(scale.warped(scale.least), scale.warped(scale.most), share));
        const QRectF swatch(row.right() - 60 * (steps - step), row.top(), 59, row.height());
        canvas.box(swatch, 3, scale.colourAt(share));
        canvas.text(swatch, metricText(scale.metric, value),
                    {Type::Small, theme().inkOn(scale.colourAt(share)), Qt::AlignHCenter});
    }
}

void paintHeatMap(Canvas& canvas, const Sweep& sweep, const QRectF& plot, Gaps gaps) {
    const HeatScale scale(sweep);
    canvas.text({0, 0, plot.width() - 250, 20}, titleOf(scale.metric), {Type::Strong, theme().ink});
    paintHeatKey(canvas, scale, {0, 0, plot.right(), 20});
    canvas.text({0, titleHeight - 1, plot.width(), 16}, "↑ " + axisTitle(sweep, sweep.axes.back()),
                {Type::SmallStrong, theme().muted});
    paintRowLabels(canvas, plot, labelsOf(sweep.axes.back()));
    const QSizeF size(plot.width() / sweep.columns(), plot.height() / sweep.lines());
    const double gap = std::min(size.width(), size.height()) > 8 ? 1 : 0;
    for (int index = 0; index < sweep.columns() * sweep.lines(); ++index) {
        const QPoint place(index % sweep.columns(), index / sweep.columns());
        const QRectF cell(plot.left() + size.width() * place.x(),
                          plot.bottom() - size.height() * (place.y() + 1), size.width() - gap,
                          size.height() - gap);
        const Row* row = sweep.rowAt(place);
        const Row* shown = row == nullptr && gaps == Gaps::LikeNeighbours ? sweep.rowNear(place) : row;
        const std::optional<Estimate> figure = shown != nullptr ? shown->figures[scale.metric] : std::nullopt;
        const QColor fill = figure ? scale.colourAt(scale.shareOf(figure->mean)) : theme().well;
        // The gaps between cells appear only when no cell borrows a neighbour's result.
        canvas.painter().fillRect(
            gaps == Gaps::Blank ? cell : QRectF(cell.adjusted(0, 0, gap, gap).toAlignedRect()), fill);
        if (row == nullptr) continue;
        if (row->fallsBehind) paintCorner(canvas, cell, theme().inkOn(fill));
        if (size.height() < 15 || size.width() < 26) continue;
        QStringList wordings{figure ? metricText(scale.metric, figure->mean) : "–"};
        if (figure && !isResponse(scale.metric) && size.width() < 54)
            wordings = {metricParts(scale.metric, figure->mean).first};
        if (figure && isShare(scale.metric) && figure->mean < 0.001) wordings << "<0.1";
        canvas.text(cell, wordings << QString(), {Type::Small, theme().inkOn(fill), Qt::AlignHCenter});
    }
}

}  // namespace

void paintSweep(Canvas& canvas, const Sweep& sweep, QSizeF size, Gaps gaps) {
    if (sweep.axes.empty()) return;
    const QRectF plot = plotOf(sweep, size);
    if (sweep.axes.size() > 1) {
        paintHeatMap(canvas, sweep, plot, gaps);
    } else {
        const std::array curveMetrics{sweep.price() == Metric::P99 ? Metric::Lost : sweep.price(),
                                      Metric::P99, Metric::Goodput};
        const double pitch = (plot.height() + titleHeight + 22) / curveMetrics.size();
        QRectF each(plot.topLeft(), QSizeF(plot.width(), pitch - titleHeight - 22));
        for (const Metric metric : curveMetrics) {
            paintCurve(canvas, sweep, metric, each);
            each.translate(0, pitch);
        }
        if (sweep.runs > 1)
            canvas.text({0, 0, plot.right(), 18}, Words::tr("shaded: the 95 % confidence interval"),
                        {Type::Small, theme().muted, Qt::AlignRight});
    }
    paintColumnLabels(canvas, plot, columnsOf(sweep), labelsOf(sweep.axes.front()));
    const QRectF foot(plot.left(), plot.bottom() + 21, plot.width(), 16);
    canvas.text(foot, axisTitle(sweep, sweep.axes.front()) + " →",
                {Type::SmallStrong, theme().muted, Qt::AlignHCenter});
    paintBehindKey(canvas, sweep, foot);
}

QRectF cellRect(const Sweep& sweep, QSizeF size, QPoint cell) {
    const QRectF plot = plotOf(sweep, size);
    const QSizeF each(plot.width() / sweep.columns(), plot.height() / sweep.lines());
    return {{columnCentre(plot, columnsOf(sweep), cell.x()) - each.width() / 2,
             plot.bottom() - each.height() * (cell.y() + 1)},
            each};
}

std::optional<QPoint> cellAt(const Sweep& sweep, QSizeF size, QPointF point) {
    const QRectF plot = plotOf(sweep, size);
    if (sweep.axes.empty() || !plot.contains(point)) return std::nullopt;
    return QPoint(columnsOf(sweep).nearestTo((point.x() - plot.left()) / plot.width()),
                  static_cast<int>((plot.bottom() - point.y()) / plot.height() * sweep.lines()));
}

}  // namespace poolscope::ui
