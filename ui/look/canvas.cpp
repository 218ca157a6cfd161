#include "poolscope/ui/look/canvas.h"

#include <QCache>
#include <QFontMetricsF>
#include <QPainterPath>
#include <QTextLayout>
#include <QThreadStorage>

namespace poolscope::ui {
namespace {

/// Returns a fate's symbol, in a square from -5 to 5. It is a path rather than a glyph, so that no font can
/// lack it.
QPainterPath symbolOf(Fate fate) {
    QPainterPath path;
    const auto stroke = [&path](const QPolygonF& points) { path.addPolygon(points); };
    const QRectF round(-4, -4, 8, 8);
    switch (fate) {
        case Fate::Completed: stroke({{-4, 0.5}, {-1.3, 3.2}, {4, -3.2}}); break;
        case Fate::Failed:
            stroke({{0, -4.5}, {0, 1}});
            stroke({{0, 3.9}, {0, 4}});
            break;
        case Fate::Interrupted: stroke({{2, -4.5}, {-2.5, 0}, {2.5, 0}, {-2, 4.5}}); break;
        case Fate::Cancelled:
            path.addEllipse(round);
            stroke({{-2.8, 2.8}, {2.8, -2.8}});
            break;
        case Fate::Rejected:
            stroke({{-3.2, -3.2}, {3.2, 3.2}});
            stroke({{-3.2, 3.2}, {3.2, -3.2}});
            break;
        case Fate::Discarded: path.addEllipse(round); break;
        case Fate::Evicted:
            stroke({{-4.5, -3.2}, {-4.5, 3.2}});
            stroke({{-4.5, 0}, {4.5, 0}});
            stroke({{1.7, -2.8}, {4.5, 0}, {1.7, 2.8}});
            break;
        case Fate::Compensated:
            path.arcMoveTo(round, 345);
            path.arcTo(round, 345, -295);
            stroke({{3.6, -5}, {3.4, -2.2}, {0.6, -2}});
            break;
        case Fate::Drained:
            stroke({{0, -4.5}, {0, 4}});
            stroke({{-3, 1}, {0, 4}, {3, 1}});
            break;
        case Fate::Unfinished: stroke({{-4, 0}, {4, 0}}); break;
    }
    return path;
}

QPen penOf(const Outline& outline) {
    if (!outline.colour.isValid()) return Qt::NoPen;
    QPen pen(outline.colour, outline.width, outline.style, Qt::RoundCap, Qt::RoundJoin);
    if (outline.style == Qt::DashLine) pen.setDashPattern({3, 4});
    return pen;
}

QPointF towards(QPointF from, QPointF to, double distance) {
    const QLineF line(from, to);
    return line.length() > 0 ? line.pointAt(std::min(distance / line.length(), 0.5)) : from;
}

}  // namespace

double widthOf(const QString& text, Type type) {
    // Widths are cached, since shaping takes a fifth of a frame and most texts are those of the frame before.
    using Widths = QCache<std::pair<int, QString>, double>;
    static QThreadStorage<Widths*> ofThreads;  // `fontOf` explains why this is not a thread_local.
    if (!ofThreads.hasLocalData()) ofThreads.setLocalData(new Widths(4096));
    Widths& known = *ofThreads.localData();
    const std::pair key(static_cast<int>(type), text);
    if (const double* width = known.object(key)) return *width;
    const double width = QFontMetricsF(fontOf(type)).horizontalAdvance(text);
    known.insert(key, new double(width));
    return width;
}

QStringList wrapped(const QString& text, Type type, double width, int most) {
    QTextLayout layout(text, fontOf(type));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    QStringList lines;
    for (QTextLine line = layout.createLine(); line.isValid() && lines.size() < most && !text.isEmpty();
         line = layout.createLine()) {
        line.setLineWidth(width - 1);
        lines << text.mid(line.textStart(), lines.size() + 1 < most ? line.textLength() : -1).trimmed();
    }
    return lines;
}

Canvas::Canvas(QPainter& painter, std::vector<DrawnText>* log, Typesetting typesetting)
    : m_painter(painter), m_log(log), m_typesetting(typesetting) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void Canvas::box(const QRectF& rect, double radius, const QColor& fill, const Outline& outline) {
    m_painter.setPen(penOf(outline));
    m_painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    const double inset = outline.colour.isValid() ? outline.width / 2 : 0;
    m_painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
}

double Canvas::text(const QRectF& rect, const QStringList& wordings, const Lettering& lettering) {
    const QFontMetricsF metrics(fontOf(lettering.type));
    QString shown;
    double width = 0;
    for (const QString& wording : wordings) {
        shown = wording;
        width = widthOf(shown, lettering.type);
        if (width <= rect.width()) break;
    }
    if (shown.isEmpty()) return 0;
    const bool cut = width > rect.width();
    if (cut) {
        shown = metrics.elidedText(shown, Qt::ElideMiddle, rect.width());
        width = metrics.horizontalAdvance(shown);
    }
    double left = rect.left();
    if (lettering.alignment.testFlag(Qt::AlignHCenter)) left += (rect.width() - width) / 2;
    if (lettering.alignment.testFlag(Qt::AlignRight)) left += rect.width() - width;
    const double baseline = rect.center().y() + metrics.capHeight() / 2;
    if (m_typesetting != Typesetting::OnlyLogged) {
        QFont font = fontOf(lettering.type);
        if (m_typesetting == Typesetting::Unshaped) font.setStyleStrategy(QFont::PreferNoShaping);
        m_painter.setFont(font);
        m_painter.setPen(lettering.colour);
        m_painter.drawText(QPointF(left, baseline), shown);
    }
    if (m_log != nullptr) {
        m_log->push_back({shown,
                          m_painter.transform().mapRect(
                              QRectF(left, baseline - metrics.capHeight(), width, metrics.capHeight())),
                          cut, lettering, m_painter.transform().m11()});
    }
    return width;
}

void Canvas::chip(const QRectF& rect, TaskId task, const QColor& fill, bool struckOut) {
    const QColor ground = struckOut ? theme().tint(fill, 0.2) : fill;
    box(rect, std::min(6.0, rect.height() / 4), ground, struckOut ? Outline{fill} : Outline{});
    const QColor ink = struckOut ? theme().legible(fill) : theme().inkOn(fill);
    if (rect.height() >= 15) {
        const QString number = QString::number(task);
        const Type type = rect.height() >= 20 ? Type::Chip : Type::SmallStrong;
        text(rect.adjusted(2, 0, -2, 0), {number, "…" + number.right(3), "…" + number.right(2), QString()},
             {type, ink, Qt::AlignHCenter});
    }
    if (struckOut) {
        m_painter.setPen(penOf({fill}));
        m_painter.drawLine(rect.bottomLeft() + QPointF(2, -2), rect.topRight() + QPointF(-2, 2));
    }
}

void Canvas::hatch(const QRectF& rect) {
    constexpr int pitch = 7;
    m_painter.setPen(QPen(theme().card, 1.5, Qt::SolidLine, Qt::FlatCap));
    for (int offset = 2; offset + rect.height() < rect.width(); offset += pitch)
        m_painter.drawLine(rect.bottomLeft() + QPointF(offset, 0),
                           rect.topLeft() + QPointF(offset + rect.height(), 0));
}

void Canvas::progress(const QRectF& rect, double share, const QColor& colour) {
    const double radius = rect.height() / 2;
    box(rect, radius, mixed(theme().border, colour, 0.1));
    const double width = rect.width() * std::clamp(share, 0.0, 1.0);
    box({rect.topLeft(), QSizeF(std::max(width, rect.height()), rect.height())}, radius, colour);
}

void Canvas::symbol(QPointF centre, Fate fate, const QColor& colour) {
    m_painter.strokePath(symbolOf(fate).translated(centre), penOf({colour, Qt::SolidLine, 1.6}));
}

void Canvas::wire(const QPainterPath& path, const Outline& outline, bool arrow) {
    m_painter.strokePath(path, penOf(outline));
    if (!arrow) return;
    const QPointF tip = path.pointAtPercent(1);
    const auto barb = [&](double turn) {
        return tip + QLineF::fromPolar(7, path.angleAtPercent(1) + turn).p2();
    };
    m_painter.setPen(penOf({outline.colour, Qt::SolidLine, outline.width}));
    m_painter.drawPolyline(QPolygonF{barb(145), tip, barb(-145)});
}

QPainterPath roundedPath(const QList<QPointF>& points, double radius) {
    QPainterPath path(points.front());
    for (qsizetype index = 1; index + 1 < points.size(); ++index) {
        path.lineTo(towards(points[index], points[index - 1], radius));
        path.quadTo(points[index], towards(points[index], points[index + 1], radius));
    }
    path.lineTo(points.back());
    return path;
}

}  // namespace poolscope::ui
