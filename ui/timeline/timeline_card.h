#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace poolscope::ui {

class Player;

/// The lanes, under the buttons that move through the run's history.
class TimelineCard : public QFrame {
    Q_OBJECT

public:
    explicit TimelineCard(Player& player);

    void setOpen(bool open);

signals:
    void opened(bool open);

private:
    void refresh();

    Player& m_player;
    QPushButton* m_fold;
    QLabel* m_status;
    QPushButton* m_live;
};

}  // namespace poolscope::ui
