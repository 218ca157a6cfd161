#pragma once

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace poolscope::ui {

class Player;

/// What is wrong with the run at present, each with a button for the change to try.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Player& player);

private:
    class Card;

    void refresh();

    Player& m_player;
    QVBoxLayout* m_column;
    QLabel* m_none;
    std::vector<Card*> m_cards;
};

}  // namespace poolscope::ui
