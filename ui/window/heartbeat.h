#pragma once

#include <QElapsedTimer>
#include <QTimer>

class QWidget;

namespace poolscope::ui {

class Player;

/// Gives the player its frames: 60 a second while anything in the window moves, and otherwise a few.
class Heartbeat : public QObject {
public:
    Heartbeat(Player& player, QWidget& window);

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void beat();

    Player& m_player;
    QTimer m_timer;
    QElapsedTimer m_sinceFrame;
    QElapsedTimer m_sincePaint;
};

}  // namespace poolscope::ui
