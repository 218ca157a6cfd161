#pragma once

#include <QWidget>

class QVBoxLayout;

namespace poolscope::ui {

class Workbench;

/// Shows what the user has tried. A click on a trial goes back to it. It is hidden while there is only one.
class TrialsView : public QWidget {
    Q_OBJECT

public:
    TrialsView(Workbench& bench, QWidget* parent);

private:
    class Card;

    void refresh();

    Workbench& m_bench;
    QVBoxLayout* m_column;
    std::vector<Card*> m_cards;
};

}  // namespace poolscope::ui
