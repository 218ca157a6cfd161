#pragma once

#include <QWidget>

class QActionGroup;
class QLabel;
class QPushButton;

namespace poolscope::ui {

class Player;

/// Pause, step, restart and speed, with the run's clock and which kind it is.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Player& player);

    /// For a narrow window: only its lamp and its tooltip then tell of the clock.
    void setBrief(bool brief);

private:
    void addSpeeds();
    void addClocks();
    void refresh();

    Player& m_player;
    QPushButton* m_play;
    QPushButton* m_step;
    QPushButton* m_restart = nullptr;
    QPushButton* m_speed;
    QPushButton* m_status;
    QLabel* m_time;
    QActionGroup* m_speeds;
    QActionGroup* m_clocks;
    bool m_brief = false;
};

}  // namespace poolscope::ui
