#pragma once

#include <QWidget>
#include <optional>

#include "poolscope/ui/map/map_painter.h"

namespace poolscope::ui {

class Player;
class SystemEditor;

/// Shows a player's system as a map. A click opens a pool or a request, and a drag connects two places.
class MapView : public QWidget {
    Q_OBJECT

public:
    /// Without an editor, the view is read-only.
    MapView(Player& player, SystemEditor* editor);

    void setLeastScale(double scale);

    /// Returns nothing while the player has no system.
    std::optional<MapPicture> picture() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;

private:
    std::optional<MapPlace> placeAt(QPointF point) const;
    void open(MapPlace place);
    QString tipAt(QPointF point) const;
    std::optional<MapPlace> chosenPlace() const;

    Player& m_player;
    SystemEditor* m_editor;
    bool m_moving;
    double m_scale = 1;
    Position m_shownPosition = -1;
    Instant m_shownAt{};
    std::optional<MapPlace> m_pressed;
    std::optional<QPointF> m_draggedTo;
    int m_chosen = 0;  // The arrow keys move this index over the boxes.
};

}  // namespace poolscope::ui
