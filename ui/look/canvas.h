#pragma once

#include <QPainter>
#include <QPainterPath>
#include <QStringList>

#include "poolscope/ui/look/theme.h"

namespace poolscope::ui {

struct Outline {
    QColor colour;
    Qt::PenStyle style = Qt::SolidLine;
    double width = 1;
};

struct Lettering {
    Type type = Type::Body;
    QColor colour;
    Qt::Alignment alignment = Qt::AlignLeft;
};

/// A text as it was drawn, for SVG and PDF to set, and for tests to see whether any is cut or overlaps.
struct DrawnText {
    QString text;
    QRectF bounds;
    bool cut = false;
    Lettering lettering;
    double scale = 1;
};

/// How text is drawn. An SVG writes its text separately, and a PDF must be able to map each glyph to its
/// letter.
enum class Typesetting : std::uint8_t { Shaped, Unshaped, OnlyLogged };

double widthOf(const QString& text, Type type);

/// Returns the lines that a text breaks into. If there are more than `most`, the last has all the rest.
QStringList wrapped(const QString& text, Type type, double width, int most);

/// The few shapes that every picture is made of, on any paint device. All text is plain text.
class Canvas {
public:
    explicit Canvas(QPainter& painter, std::vector<DrawnText>* log = nullptr,
                    Typesetting typesetting = Typesetting::Shaped);

    QPainter& painter() { return m_painter; }

    void box(const QRectF& rect, double radius, const QColor& fill, const Outline& outline = {});

    /// Draws the first wording that fits, or else the last with an ellipsis. Returns its width.
    double text(const QRectF& rect, const QStringList& wordings, const Lettering& lettering);
    double text(const QRectF& rect, const QString& wording, const Lettering& lettering) {
        return text(rect, QStringList{wording}, lettering);
    }

    /// Draws a task. Its number is left out where it would not fit.
    void chip(const QRectF& rect, TaskId task, const QColor& fill, bool struckOut = false);

    /// Draws stripes over what is there, to mark work that is done in vain.
    void hatch(const QRectF& rect);

    void progress(const QRectF& rect, double share, const QColor& colour);
    void symbol(QPointF centre, Fate fate, const QColor& colour);
    void wire(const QPainterPath& path, const Outline& outline, bool arrow = false);

private:
    QPainter& m_painter;
    std::vector<DrawnText>* m_log;
    Typesetting m_typesetting;
};

/// Returns a line through these points, with rounded corners.
QPainterPath roundedPath(const QList<QPointF>& points, double radius = 12);

}  // namespace poolscope::ui
