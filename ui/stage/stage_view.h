#pragma once

#include <QWidget>

#include "poolscope/ui/look/canvas.h"
#include "poolscope/ui/stage/animator.h"

namespace poolscope::ui {

/// Shows a player's run on the stage, and animates it.
class StageView : public QWidget {
    Q_OBJECT

public:
    explicit StageView(Player& player);

    const Motion& motion() const { return m_animator.motion(); }

    /// Paints one frame as the widget would.
    void paintOn(QPainter& painter, const Motion& motion, std::vector<DrawnText>* log = nullptr) const;

signals:
    /// One task in this many is now being animated.
    void samplingChanged(int oneIn);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    void advance(Span elapsed);
    double scale() const;
    QString tipAt(QPointF point) const;

    const Player& m_player;
    Animator m_animator;
    Instant m_shown = endless;
};

}  // namespace poolscope::ui
