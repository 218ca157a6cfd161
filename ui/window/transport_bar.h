#pragma once

#include <QWidget>

class QActionGroup;
class QLabel;
class QPushButton;

namespace poolscope::ui {

class Player;

/// The controls for pause, step, restart and speed, with the run's clock and which kind of clock it is.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(Player& player);

    /// Shortens the bar for a narrow window. Only its lamp and its tooltip then say which clock is in use.
    void setBrief(bool brief, bool showsTime);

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
