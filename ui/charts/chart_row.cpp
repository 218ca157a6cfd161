#include "poolscope/ui/charts/chart_row.h"

#include <QHBoxLayout>

#include "poolscope/ui/charts/chart_view.h"
#include "poolscope/ui/look/theme.h"

namespace poolscope::ui {
namespace {

constexpr Span leastBetweenRefreshes = std::chrono::milliseconds(90);

}  // namespace

ChartRow::ChartRow(Player& player) : m_player(player) {
    setObjectName("charts");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(space::gap);
    while (m_charts.size() < chartKinds.size()) row->addWidget(m_charts.emplace_back(new ChartView), 1);
    connect(&player, &Player::started, this, [this] { m_changes = ChangeLog(m_player.scenario()); });
    connect(&player, &Player::setupChanged, this, &ChartRow::refresh);
    connect(&player, &Player::pinsChanged, this, &ChartRow::refresh);
    connect(&player, &Player::transportChanged, this, &ChartRow::refresh);
    connect(&player, &Player::advanced, this, &ChartRow::advance);
}

void ChartRow::advance(Span elapsed) {
    m_sinceRefresh += elapsed;
    if (m_player.trend().latest() != m_shown && m_sinceRefresh >= leastBetweenRefreshes) refresh();
}

void ChartRow::refresh() {
    m_shown = m_player.trend().latest();
    m_sinceRefresh = {};
    m_changes.catchUp(m_player.changes());
    const std::deque<Mark> marks = withPins(m_changes.marks(), m_player.pins());
    for (std::size_t index = 0; index < chartKinds.size(); ++index) {
        m_charts[index]->display(modelOf(chartKinds.at(index), m_player.trend(), m_player.snapshot(), marks,
                                         chartWindowAt(m_player.speed(), m_shown)));
    }
}

}  // namespace poolscope::ui
