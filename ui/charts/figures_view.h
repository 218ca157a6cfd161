#pragma once

#include <QWidget>

#include "poolscope/ui/look/canvas.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {

struct Figure {
    QStringList label;  // The wordings of the label and of the unit go from the fullest to the shortest.
    QString value;
    QStringList unit;
    QColor colour;

    bool operator==(const Figure&) const = default;
};

std::vector<Figure> figuresOf(const Headline& headline, const Snapshot& snapshot);

void paintFigures(Canvas& canvas, const std::vector<Figure>& figures, QSizeF size);

/// The headline figures, a card for each.
class FiguresView : public QWidget {
    Q_OBJECT

public:
    explicit FiguresView(const Player& player);

    const std::vector<Figure>& figures() const { return m_figures; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void takeHeadline();
    void refresh();

    const Player& m_player;
    Headline m_headline;
    std::vector<Figure> m_figures;
    Instant m_takenAt{};
    std::int64_t m_lostWhenTaken = 0;
    Span m_sinceRefresh{};
};

}  // namespace poolscope::ui
