#pragma once

#include <QObject>
#include <QTimer>
#include <deque>

#include "poolscope/scenario/scenario.h"

namespace poolscope::ui {

class Player;

/// Tells whether two scenarios differ in nothing that a control or the map can set.
bool haveSameSettings(const Scenario& one, const Scenario& other);

/// Remembers the scenario after each change of a setting and each edit of the map, so that the user can go
/// back.
class UndoHistory : public QObject {
    Q_OBJECT

public:
    explicit UndoHistory(Player& player);

    bool canUndo() const { return m_present > 0; }
    bool canRedo() const { return m_present + 1 < m_states.size(); }
    void undo();
    void redo();

    /// Plays these settings from the start. That can be undone like any other change.
    void goTo(Scenario scenario);

signals:
    void changed();
    /// The user has left the settings as they are for a moment.
    void rested();

private:
    void note();
    void restore(std::size_t state);

    Player& m_player;
    std::deque<Scenario> m_states;
    std::size_t m_present = 0;
    QString m_lastAltered;  // While the timer runs, further changes of this setting are one step.
    QTimer m_rest;
    bool m_restoring = false;
};

}  // namespace poolscope::ui
