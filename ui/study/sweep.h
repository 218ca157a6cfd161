#pragma once

#include <QPoint>
#include <QTimer>
#include <map>

#include "poolscope/study/comparison.h"
#include "poolscope/ui/jobs/background_job.h"

namespace poolscope::ui {

/// The results so far of varying one key or two.
struct Sweep {
    Scenario scenario;
    std::vector<Axis> axes;
    int runs = 0;
    std::map<Combination, Row> rows;
    std::vector<Phrase> notes;
    std::optional<Metric> metric;  // This is set if the user has chosen a metric for the heat map.

    /// Returns the metric in which too small a pool suffers. That is loss or, if no pool loses a task, what
    /// their policy costs instead.
    Metric price() const;
    Metric shownMetric() const { return metric.value_or(price()); }

    int columns() const { return axes.empty() ? 0 : static_cast<int>(axes.front().values.size()); }
    int lines() const { return axes.size() < 2 ? 1 : static_cast<int>(axes.back().values.size()); }

    /// Returns null if the cell has not been measured.
    const Row* rowAt(QPoint cell) const;

    /// Returns the nearest measured cell, on the finest grid that has one.
    const Row* rowNear(QPoint cell) const;
};

/// Fills in a sweep, off the window's thread.
class Sweeper : public QObject {
    Q_OBJECT

public:
    Sweeper();

    void start(const Scenario& scenario, const std::vector<Axis>& axes, int runs);
    void clear();
    void show(Metric metric);

    const Sweep& sweep() const { return m_sweep; }
    BackgroundJob& job() { return m_job; }
    const BackgroundJob& job() const { return m_job; }

signals:
    void changed();

private:
    void add(const Row& row);

    Sweep m_sweep;
    QTimer m_gathering;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
