#pragma once

#include <QFrame>

#include "poolscope/analysis/system/waterfall.h"

class QLabel;

namespace poolscope::ui {

class PictureView;
class Player;

/// The selected request's way through the pools, and why it met its fate.
class WaterfallCard : public QFrame {
    Q_OBJECT

public:
    explicit WaterfallCard(Player& player);

    /// Returns whether there is a request to show.
    bool wanted() const { return !m_waterfall.hops.empty(); }

signals:
    void wantedChanged();

private:
    void refresh();

    Player& m_player;
    Waterfall m_waterfall;
    QLabel* m_reason;
    PictureView* m_picture;
    Span m_sinceRefresh{};
};

}  // namespace poolscope::ui
