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
    void outdate();
    void refreshSome(std::int64_t most);

    const Player& m_player;
    ChangeLog m_changes;
    std::vector<ChartView*> m_charts;
    Instant m_shown{};
    Span m_sinceRefresh{};
    std::int64_t m_outdated = 0;
    std::size_t m_turn = 0;
};

}  // namespace poolscope::ui
