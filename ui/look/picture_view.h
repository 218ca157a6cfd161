#pragma once

#include <QWidget>
#include <functional>

#include "poolscope/ui/look/canvas.h"

namespace poolscope::ui {

/// Draws on a canvas of the given size.
using Picture = std::function<void(Canvas&, QSizeF)>;

/// Shows a picture at whatever size the layout gives it.
class PictureView : public QWidget {
    Q_OBJECT

public:
    PictureView(const char* name, const QString& accessibleName, Picture picture);

    void paintOn(QPainter& painter, std::vector<DrawnText>* log = nullptr) const;

    /// Draws everything this many times as large.
    void setScale(double scale);
    double scale() const { return m_scale; }

signals:
    void scaled();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Picture m_picture;
    double m_scale = 1;
};

/// Draws a picture into a part of a canvas.
void paintWithin(Canvas& canvas, const QRectF& rect, const Picture& picture);

}  // namespace poolscope::ui
