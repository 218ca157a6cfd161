#include "poolscope/ui/look/table.h"

#include <numeric>

namespace poolscope::ui {
namespace {

constexpr double columnGap = 12;
constexpr double asideGap = 7;

std::vector<double> widthsOf(const Table& table, QString Cell::* part, Type type) {
    std::vector<double> widths(table.front().size());
    for (std::size_t row = 0; row < table.size(); ++row) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const QString& text = table[row][column].*part;
            if (!text.isEmpty())
                widths[column] = std::max(widths[column], widthOf(text, row == 0 ? Type::Heading : type) + 5);
        }
    }
    return widths;
}

double sumOf(const std::vector<double>& widths) {
    return std::accumulate(widths.begin(), widths.end(), 0.0);
}

}  // namespace

void paintTable(Canvas& canvas, const Table& table, QSizeF size) {
    if (table.empty()) return;
    const auto columns = static_cast<double>(table.front().size());
    std::vector<double> widths = widthsOf(table, &Cell::text, Type::Strong);
    std::vector<double> asides = widthsOf(table, &Cell::aside, Type::Small);
    for (double& width : asides) width += width > 0 ? asideGap : 0;
    const double room = size.width() - columnGap * (columns - 1);
    if (sumOf(widths) + sumOf(asides) > room) std::ranges::fill(asides, 0);
    const double spare = room - sumOf(widths) - sumOf(asides);
    widths.front() += std::min(spare, 0.0);
    const double gap = columnGap + std::max(spare, 0.0) / std::max(columns - 1, 1.0);
    const double height = std::min(size.height() / static_cast<double>(table.size()), 28.0);

    for (std::size_t row = 0; row < table.size(); ++row) {
        QRectF rect(0, height * static_cast<double>(row), 0, height);
        if (row > 0) canvas.wire(roundedPath({rect.topLeft(), {size.width(), rect.top()}}), {theme().border});
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const Cell& cell = table[row][column];
            rect.setWidth(widths[column]);
            const Type type = row == 0 ? Type::Heading : column == 0 ? Type::Strong : Type::Body;
            const QColor plain = row == 0 ? theme().muted : theme().ink;
            canvas.text(rect, cell.text,
                        {type, cell.colour.isValid() ? theme().legible(cell.colour) : plain,
                         column == 0 ? Qt::AlignLeft : Qt::AlignRight});
            if (asides[column] > 0)
                canvas.text({rect.right() + asideGap, rect.top() + 1, asides[column] - asideGap, height},
                            cell.aside, {Type::Small, theme().muted});
            rect.moveLeft(rect.right() + asides[column] + gap);
        }
    }
}

QString plainTextOf(const Table& table) {
    QStringList lines;
    for (std::size_t row = 1; row < table.size(); ++row) {
        QStringList cells;
        for (std::size_t column = 0; column < table[row].size(); ++column) {
            cells << QStringList{table[0][column].text, table[row][column].text, table[row][column].aside}
                         .join(' ')
                         .trimmed();
        }
        lines << cells.join(", ");
    }
    return lines.join('\n');
}

}  // namespace poolscope::ui
