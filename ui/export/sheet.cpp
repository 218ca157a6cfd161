#include "poolscope/ui/export/sheet.h"

#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

constexpr double margin = 14;
constexpr double factHeight = 18;
constexpr double keyHeight = 16;
constexpr int mostKeyLines = 10;

struct Lines {
    QStringList title;
    QStringList facts;
    QStringList key;

    double above() const {
        return margin - 4 + 27 * static_cast<double>(title.size()) +
               factHeight * static_cast<double>(facts.size()) + 6;
    }
    double below() const { return keyHeight * static_cast<double>(key.size() + 1) + 13; }
};

/// Lists as many marks as fit, and then says how many more there are.
QStringList keyOf(const Sheet& sheet, double width) {
    QStringList lines;
    for (std::size_t index = 0; index < sheet.marks.size(); ++index) {
        const Mark& mark = sheet.marks[index];
        const QString entry =
            Words::tr("%1  at %2: %3").arg(mark.shortText, spanText(mark.at), mark.text).trimmed();
        const QString joined = lines.isEmpty() ? QString() : lines.back() + "      " + entry;
        if (!lines.isEmpty() && widthOf(joined, Type::Small) < width - 90) {
            lines.back() = joined;
        } else if (lines.size() < mostKeyLines) {
            lines << wrapped(entry, Type::Small, width - 90, 2);
        } else {
            lines.back() += "      " + Words::tr("%1 more").arg(sheet.marks.size() - index);
            break;
        }
    }
    return lines + wrapped(sheet.caveat, Type::Small, width, 4);
}

Lines linesOf(const Sheet& sheet, double width) {
    const QString pool = sheet.pool.isEmpty() ? QString() : Words::tr("Pool: %1").arg(sheet.pool);
    const QString load = Words::tr("Load: %1").arg(sheet.load);
    const QString both = (pool + "        " + load).trimmed();
    return {wrapped(sheet.title, Type::Count, width - widthOf(sheet.moment, Type::Body) - 24, 2),
            widthOf(both, Type::Body) <= width
                ? QStringList{both}
                : wrapped(pool, Type::Body, width, 2) + wrapped(load, Type::Body, width, 2),
            keyOf(sheet, width)};
}

void paintLines(Canvas& canvas, QRectF& row, const QStringList& lines, double height,
                const Lettering& lettering) {
    row.setHeight(height);
    for (const QString& line : lines) {
        canvas.text(row, line, lettering);
        row.translate(0, height);
    }
}

void paintLegend(Canvas& canvas, const Sheet& sheet, QRectF row) {
    canvas.text(row, "Poolscope", {Type::SmallStrong, theme().faint, Qt::AlignRight});
    for (const Sheet::Swatch& swatch : sheet.legend) {
        canvas.box({row.left(), row.center().y() - 5, 16, 11}, 3,
                   swatch.dashed ? theme().well : swatch.colour,
                   swatch.dashed ? Outline{swatch.colour, Qt::DashLine} : Outline{});
        row.setLeft(row.left() + 35 +
                    canvas.text(row.adjusted(21, 0, 0, 0), swatch.meaning, {Type::Small, theme().muted}));
    }
}

}  // namespace

void Sheet::paint(Canvas& canvas, QSizeF size) const {
    canvas.painter().fillRect(QRectF({}, size), theme().page);
    const double leastWidth = leastBody.width() + 2 * margin;
    const Lines narrowest = linesOf(*this, leastBody.width());
    const double fit = std::min(size.width() / leastWidth,
                                size.height() / (leastBody.height() + narrowest.above() + narrowest.below()));
    const double scale = fit < 1 ? fit : std::max(fit / 1.1, 1.0);
    size /= scale;
    canvas.painter().save();
    canvas.painter().scale(scale, scale);

    QRectF row(margin, margin - 4, size.width() - 2 * margin, 27);
    const Lines lines = linesOf(*this, row.width());
    const double momentWidth = canvas.text(row, moment, {Type::Body, theme().muted, Qt::AlignRight});
    row.adjust(0, 0, -momentWidth - 20, 0);
    paintLines(canvas, row, lines.title, 27, {Type::Count, theme().ink});
    row.adjust(0, 0, momentWidth + 20, 0);
    paintLines(canvas, row, lines.facts, factHeight, {Type::Body, theme().muted});
    paintWithin(canvas, {margin, lines.above(), row.width(), size.height() - lines.above() - lines.below()},
                body);
    row.moveTop(size.height() - lines.below() + 6);
    paintLines(canvas, row, lines.key, keyHeight, {Type::Small, theme().ink});
    paintLegend(canvas, *this, row);
    canvas.painter().restore();
}

void paintOnCard(Canvas& canvas, const QRectF& card, double padding, const Picture& picture) {
    canvas.box(card, space::radius, theme().card, {theme().border});
    paintWithin(canvas, card.adjusted(padding, padding * 0.75, -padding, -padding * 0.75), picture);
}

}  // namespace poolscope::ui
