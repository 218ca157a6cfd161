#include "poolscope/ui/charts/chart_view.h"

#include <QChartView>
#include <QGraphicsLayout>
#include <QKeyEvent>
#include <QLineSeries>
#include <QVBoxLayout>
#include <QValueAxis>
#include <utility>

#include "poolscope/ui/charts/chart_frame.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

/// Its axes never change, so that Qt Charts never lays them out again.
class ChartView::Plot final : public QChartView {
public:
    Plot() {
        setRenderHint(QPainter::Antialiasing);
        setFrameShape(QFrame::NoFrame);
        setBackgroundBrush(theme().card);
        setFocusPolicy(Qt::NoFocus);
        setAcceptDrops(false);
        setMouseTracking(true);
        setViewportUpdateMode(FullViewportUpdate);
        chart()->legend()->hide();
        chart()->setBackgroundVisible(false);
        chart()->layout()->setContentsMargins(0, 0, 0, 0);
        chart()->setMargins({});
        for (QValueAxis* axis : {m_time, m_value}) {
            chart()->addAxis(axis, axis == m_time ? Qt::AlignBottom : Qt::AlignLeft);
            axis->setRange(0, 1);
            axis->hide();
        }
    }

    void display(ChartModel shown) {
        model = std::move(shown);
        qsizetype used = 0;
        for (const ChartLine& line : model.lines) {
            for (const QList<QPointF>& stretch : stretchesOf(line, model)) {
                QLineSeries* series = seriesAt(used++);
                series->setPen(line.pen());
                series->replace(stretch);
            }
        }
        for (QLineSeries* spare : m_series.sliced(used)) spare->clear();
        placePlot();
        viewport()->update();
    }

    void paintOverlay(QPainter& painter, std::vector<DrawnText>* log) const {
        Canvas canvas(painter, log);
        const ChartLayout layout = layOutChart(model, size());
        paintChartFrame(canvas, model, layout);
        if (m_pointer && layout.plot.adjusted(-6, -20, 6, 20).contains(*m_pointer))
            paintReadOut(canvas, model, layout, m_pointer->x());
    }

    ChartModel model{.window = Trend::reach};

private:
    QLineSeries* seriesAt(qsizetype index) {
        if (index < m_series.size()) return m_series[index];
        auto* series = m_series.emplace_back(new QLineSeries);
        chart()->addSeries(series);
        series->attachAxis(m_time);
        series->attachAxis(m_value);
        return series;
    }

    void placePlot() {
        const QRectF plot = layOutChart(model, size()).plot;
        if (chart()->plotArea() != plot) chart()->setPlotArea(plot);
    }

    void resizeEvent(QResizeEvent* event) override {
        QChartView::resizeEvent(event);
        placePlot();
    }
    void drawBackground(QPainter* painter, const QRectF& exposed) override {
        QChartView::drawBackground(painter, exposed);
        Canvas canvas(*painter);
        paintChartGrid(canvas, chart()->plotArea());
    }

    void drawForeground(QPainter* painter, const QRectF& /*exposed*/) override {
        paintOverlay(*painter, nullptr);
    }
    void mouseMoveEvent(QMouseEvent* event) override { pointAt(event->position()); }
    void mouseDoubleClickEvent(QMouseEvent* event) override { event->ignore(); }
    void leaveEvent(QEvent* /*event*/) override { pointAt(std::nullopt); }

    void pointAt(std::optional<QPointF> pointer) {
        m_pointer = pointer;
        viewport()->update();
    }

    QValueAxis* m_time = new QValueAxis;
    QValueAxis* m_value = new QValueAxis;
    QList<QLineSeries*> m_series;
    std::optional<QPointF> m_pointer;
};

ChartView::ChartView() : m_plot(new Plot) {
    setProperty("role", "card");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(110, 124);
    setFocusPolicy(Qt::TabFocus);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins(3, 3, 3, 3);
    frame->addWidget(m_plot);
}

void ChartView::display(ChartModel model) {
    setAccessibleName(model.title.front());
    QStringList latest;
    for (const ChartLine& line : model.lines) {
        const std::optional<double> value = line.points.empty() ? std::nullopt : line.points.back().value;
        if (value) latest << line.name + ' ' + model.valueText(*value);
    }
    setAccessibleDescription(Words::tr("The latest values are: %1.").arg(latest.join(Words::tr(", "))));
    m_plot->display(std::move(model));
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter);
    if (event->isAccepted()) emit activated();
}

const ChartModel& ChartView::model() const {
    return m_plot->model;
}

void ChartView::paintOverlay(QPainter& painter, std::vector<DrawnText>* log) const {
    m_plot->paintOverlay(painter, log);
}

}  // namespace poolscope::ui
