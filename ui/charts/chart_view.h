#pragma once

#include <QFrame>

#include "poolscope/ui/charts/chart_model.h"

namespace poolscope::ui {

struct DrawnText;

/// One chart on a card. This is the only class that uses Qt Charts.
class ChartView : public QFrame {
    Q_OBJECT

public:
    ChartView();

    void display(ChartModel model);
    const ChartModel& model() const;

    /// Paints everything that lies over the lines.
    void paintOverlay(QPainter& painter, std::vector<DrawnText>* log = nullptr) const;

signals:
    /// The user has double-clicked the chart, or pressed Enter on it.
    void activated();

protected:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { emit activated(); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Plot;

    Plot* m_plot;
};

}  // namespace poolscope::ui
