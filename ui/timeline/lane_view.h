#pragma once

#include <QWidget>

#include "poolscope/ui/look/canvas.h"
#include "poolscope/ui/play/player.h"
#include "poolscope/ui/timeline/timeline.h"

namespace poolscope::ui {

/// What each thread did when. Drag to rewind, click to select a task, scroll to zoom, and right-drag to pan.
class LaneView : public QWidget {
    Q_OBJECT

public:
    explicit LaneView(Player& player);

    /// An open view also shows the callers' lanes, the names and an axis.
    void setOpen(bool open);
    TimeScale scale() const;
    Timeline timeline() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    TaskId taskAt(QPointF point) const;
    Span usedSpan() const;
    void panTo(Instant from);

    Player& m_player;
    bool m_open = false;
    static constexpr Span usualLength = std::chrono::seconds(30);
    Span m_length = usualLength;
    bool m_zoomed = false;
    std::optional<Instant> m_from;  // This is empty while it follows the present.
    double m_grabbedX = 0;
    Span m_sincePaint{};
    Instant m_painted{};
};

}  // namespace poolscope::ui
