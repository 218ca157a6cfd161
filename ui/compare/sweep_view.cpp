#include "poolscope/ui/compare/sweep_view.h"

#include <QKeyEvent>
#include <QLabel>
#include <QVBoxLayout>

#include "poolscope/ui/compare/sweep_painter.h"
#include "poolscope/ui/look/picture_view.h"
#include "poolscope/ui/look/widgets.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/study/study_words.h"

namespace poolscope::ui {
namespace {

QString readOutOf(const Row& row, Metric shown) {
    QStringList parts{describe(row.set)};
    for (const Metric metric : valuesOf<Metric>()) {
        const std::optional<Estimate>& figure = row.figures[metric];
        if (!figure ||
            (metric != shown && metric != Metric::Lost && metric != Metric::P99 && metric != Metric::Goodput))
            continue;
        const QString interval = intervalText(metric, *figure);
        parts << titleOf(metric) + ' ' + metricText(metric, figure->mean) +
                     (interval.isEmpty() ? "" : " (" + interval + ')');
    }
    return parts.join("     ");
}

}  // namespace

SweepView::SweepView(const Sweeper& sweeper)
    : m_sweep(sweeper.sweep()),
      m_picture(new PictureView(
          "sweep", Words::tr("Sweep"),
          [this, &job = sweeper.job()](Canvas& canvas, QSizeF size) {
              paintSweep(canvas, m_sweep, size, job.running() ? Gaps::LikeNeighbours : Gaps::Blank);
              if (m_cell && m_sweep.rowAt(*m_cell) != nullptr)
                  canvas.box(cellRect(m_sweep, size, *m_cell), 3, {},
                             {theme().ink, Qt::SolidLine, m_sweep.lines() > 1 ? 2 : 0.7});
          })),
      m_readOut(makeLabel({})),
      m_notes(makeLabel({}, "muted", true)) {
    setProperty("role", "card");
    m_picture->setMouseTracking(true);
    m_picture->setFocusPolicy(Qt::TabFocus);
    m_picture->setCursor(Qt::PointingHandCursor);
    m_picture->installEventFilter(this);
    m_readOut->setObjectName("read_out");
    m_readOut->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(space::padding, space::padding, space::padding, space::padding);
    column->addWidget(m_picture, 1);
    column->addWidget(m_readOut);
    column->addWidget(m_notes);
    connect(&sweeper, &Sweeper::changed, this, &SweepView::refresh);
    connect(&sweeper.job(), &BackgroundJob::changed, m_picture, qOverload<>(&QWidget::update));
    refresh();
}

void SweepView::refresh() {
    const Row* row = m_cell ? m_sweep.rowAt(*m_cell) : nullptr;
    m_readOut->setText(row != nullptr ? readOutOf(*row, m_sweep.shownMetric())
                                      : Words::tr("Point at a pool to read its figures. Click to play it."));
    m_picture->setAccessibleDescription(m_readOut->text());
    const QString method = Words::tr("Runs of each pool: %1, all on the same loads: %2.")
                               .arg(m_sweep.runs)
                               .arg(loadSummary(m_sweep.scenario));
    m_notes->setText(m_sweep.axes.empty() ? QString()
                                          : (QStringList{method} + messagesOf(m_sweep.notes)).join(' '));
    m_picture->update();
}

bool SweepView::press(int key) {
    const QPoint step(static_cast<int>(key == Qt::Key_Right) - static_cast<int>(key == Qt::Key_Left),
                      static_cast<int>(key == Qt::Key_Up) - static_cast<int>(key == Qt::Key_Down));
    if (const Row* row = m_cell ? m_sweep.rowAt(*m_cell) : nullptr;
        row != nullptr && (key == Qt::Key_Return || key == Qt::Key_Enter))
        emit chosen(row->set);
    if (step.isNull() || m_sweep.axes.empty()) return false;
    const QPoint next = m_cell ? *m_cell + step : QPoint();
    m_cell =
        QPoint(std::clamp(next.x(), 0, m_sweep.columns() - 1), std::clamp(next.y(), 0, m_sweep.lines() - 1));
    refresh();
    return true;
}

bool SweepView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::KeyPress) return press(static_cast<QKeyEvent*>(event)->key());
    if (type == QEvent::MouseMove || type == QEvent::MouseButtonPress) {
        m_cell = cellAt(m_sweep, m_picture->size(), static_cast<QMouseEvent*>(event)->position());
    } else if (type == QEvent::Leave || type == QEvent::FocusIn) {
        m_cell = type == QEvent::FocusIn ? std::optional(QPoint()) : std::nullopt;
    } else {
        return false;
    }
    refresh();
    if (type == QEvent::MouseButtonPress) press(Qt::Key_Return);
    return false;
}

}  // namespace poolscope::ui
