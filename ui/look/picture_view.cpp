#include "poolscope/ui/look/picture_view.h"

#include <QPainter>

namespace poolscope::ui {

PictureView::PictureView(const char* name, const QString& accessibleName, Picture picture)
    : m_picture(std::move(picture)) {
    setObjectName(name);
    setAccessibleName(accessibleName);
}

void PictureView::paintOn(QPainter& painter, std::vector<DrawnText>* log) const {
    Canvas canvas(painter, log);
    painter.save();
    painter.scale(m_scale, m_scale);
    m_picture(canvas, QSizeF(size()) / m_scale);
    painter.restore();
}

void PictureView::setScale(double scale) {
    m_scale = scale;
    emit scaled();
    update();
}

void PictureView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintOn(painter);
}

void paintWithin(Canvas& canvas, const QRectF& rect, const Picture& picture) {
    canvas.painter().save();
    canvas.painter().translate(rect.topLeft());
    picture(canvas, rect.size());
    canvas.painter().restore();
}

}  // namespace poolscope::ui
