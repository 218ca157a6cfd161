#pragma once

#include "poolscope/ui/charts/change_log.h"
#include "poolscope/ui/look/picture_view.h"

namespace poolscope::ui {

/// What an exported picture has around its view, so that it explains itself.
struct Sheet {
    struct Swatch {
        QColor colour;
        QString meaning;
        bool dashed = false;
    };

    QString title;
    QString moment;
    QString pool;
    QString load;
    std::vector<Swatch> legend;
    std::deque<Mark> marks;  // The sheet lists these, each after its short text.
    QString caveat;
    QSizeF leastBody;
    Picture body;

    /// Lays everything out for this size. It scales the picture only as far as it must, or to fill a large
    /// sheet.
    void paint(Canvas& canvas, QSizeF size) const;
};

/// Paints a picture on a card.
void paintOnCard(Canvas& canvas, const QRectF& card, double padding, const Picture& picture);

}  // namespace poolscope::ui
