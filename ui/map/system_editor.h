#pragma once

#include <QObject>
#include <functional>
#include <optional>
#include <string>

#include "poolscope/ui/map/map_layout.h"

class QMenu;
class QWidget;

namespace poolscope::ui {

class Player;

/// Adds, connects, renames and removes the pools of a player's scenario. Each edit restarts the run.
class SystemEditor : public QObject {
    Q_OBJECT

public:
    SystemEditor(Player& player, QWidget* owner);

    /// With what can be done to this place or, with none, with a menu for each.
    void fill(QMenu& menu, std::optional<MapPlace> place);

    /// A source then sends to the pool, and a pool calls it, or borrows from it if it is connections.
    void link(MapPlace from, MapPlace to);

    void addPoolBehind(NodeId caller);

signals:
    void failed(const QString& message);

private:
    /// An edit says whether any task comes to the pool that it is for.
    void edit(const std::function<bool(Scenario&)>& alter);
    void offer(QMenu& menu, const QString& text, const std::function<void(Scenario&)>& alter);
    void fillForPool(QMenu& menu, NodeId pool);
    void fillWithLinks(QMenu& menu, NodeId pool);
    void askForName(NodeId node);
    const WaitGraph& graph() const;

    Player& m_player;
    QWidget* m_owner;
};

}  // namespace poolscope::ui
