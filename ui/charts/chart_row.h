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

    /// Tells whether one chart is shown alone, to fill the page.
    bool isEnlarged() const { return m_enlarged != nullptr; }

signals:
    void enlargedChanged();

private:
    void toggle(ChartView* chart);
    void advance(Span elapsed);
    void refresh();
    void outdate();
    void refreshSome(std::int64_t most);

    const Player& m_player;
    ChangeLog m_changes;
    std::vector<ChartView*> m_charts;
    ChartView* m_enlarged = nullptr;
    Instant m_shown{};
    Span m_sinceRefresh{};
    std::int64_t m_outdated = 0;
    std::size_t m_turn = 0;
};

}  // namespace poolscope::ui
