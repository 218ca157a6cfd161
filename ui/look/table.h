#pragma once

#include "poolscope/ui/look/canvas.h"

namespace poolscope::ui {

struct Cell {
    QString text;
    QString aside;  // This follows the text in small type, if there is room.
    QColor colour;
};

/// The first row is the heading. The first column is text, and the others are figures.
using Table = std::vector<std::vector<Cell>>;

inline constexpr double tableRowHeight = 21;

void paintTable(Canvas& canvas, const Table& table, QSizeF size);

/// Returns the table as text for screen readers.
QString plainTextOf(const Table& table);

}  // namespace poolscope::ui
