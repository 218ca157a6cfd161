#pragma once

#include <QWidget>

#include "poolscope/analysis/warning.h"
#include "poolscope/ui/jobs/background_job.h"

class QLabel;
class QVBoxLayout;

namespace poolscope::ui {

class Player;

/// What is wrong with the run at present. Each finding gets a button for the change to try, once that has
/// been simulated and found to help.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    explicit FindingsPanel(Player& player);

private:
    class Card;

    /// This is the last remedy of a finding that was simulated, on the present settings.
    struct Verdict {
        Warning warning;
        bool helps = false;
    };

    void refresh();
    void forget();
    void simulate(const Warning& warning);

    Player& m_player;
    QVBoxLayout* m_column;
    QLabel* m_none;
    std::vector<Card*> m_cards;
    std::vector<Verdict> m_verdicts;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
