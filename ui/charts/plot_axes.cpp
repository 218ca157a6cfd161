#include "poolscope/ui/charts/plot_axes.h"

#include <cmath>

namespace poolscope::ui {
namespace {

constexpr double labelHeight = 15;

int strideFor(double needed, double pitch) {
    const int least = static_cast<int>(std::ceil(needed / pitch));
    return least <= 2 ? std::max(least, 1) : (least + 4) / 5 * 5;
}

}  // namespace

double columnCentre(const QRectF& plot, const Columns& columns, int column) {
    return plot.left() + plot.width() * columns.centreOf(column);
}

void paintColumnLabels(Canvas& canvas, const QRectF& plot, const Columns& columns,
                       const QStringList& labels) {
    const auto count = static_cast<int>(labels.size());
    double widest = 0;
    for (int column = count - 1; column >= 0; column -= 1 + count / 50)
        widest = std::max(widest, widthOf(labels[column], Type::Small));
    const double pitch = plot.width() / count;
    const int stride = columns.even() ? strideFor(widest + 8, pitch) : 1;
    std::vector<double> taken;
    for (int column = 0; column < count; column += stride) {
        const double room = std::max(pitch * stride - 4, widest + 2);
        const double centre = columnCentre(plot, columns, column);
        if (std::ranges::any_of(taken, [=](double other) { return std::abs(other - centre) < widest + 4; }))
            continue;
        taken.push_back(centre);
        canvas.text({centre - room / 2, plot.bottom() + 4, room, labelHeight}, labels[column],
                    {Type::Small, theme().muted, Qt::AlignHCenter});
    }
}

void paintRowLabels(Canvas& canvas, const QRectF& plot, const QStringList& labels) {
    const double pitch = plot.height() / static_cast<double>(labels.size());
    for (int row = 0; row < labels.size(); row += strideFor(labelHeight, pitch)) {
        canvas.text({0, plot.bottom() - pitch * (row + 0.5) - labelHeight / 2, plot.left() - 7, labelHeight},
                    labels[row], {Type::Small, theme().muted, Qt::AlignRight});
    }
}

void paintValueGrid(Canvas& canvas, const QRectF& plot, double top,
                    const std::function<QString(double)>& text) {
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = plot.bottom() - plot.height() * share;
        canvas.wire(roundedPath({{plot.left(), y}, {plot.right(), y}}), {theme().border});
        canvas.text({plot.left() - 66, y - labelHeight / 2, 60, labelHeight}, text(top * share),
                    {Type::Small, theme().muted, Qt::AlignRight});
    }
}

}  // namespace poolscope::ui
