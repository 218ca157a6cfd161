#pragma once

#include <QWidget>

#include "poolscope/ui/charts/change_log.h"

namespace poolscope::ui {

class ChartView;

/// The charts of a player's run, side by side.
class ChartRow : public QWidget {
    Q_OBJECT

public:
    explicit ChartRow(Player& player);

private:
    void advance(Span elapsed);
    void refresh();

    const Player& m_player;
    ChangeLog m_changes;
    std::vector<ChartView*> m_charts;
    Instant m_shown{};
    Span m_sinceRefresh{};
};

}  // namespace poolscope::ui
