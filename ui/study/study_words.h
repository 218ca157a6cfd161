#pragma once

#include <QColor>
#include <QString>

#include "poolscope/scenario/setup.h"
#include "poolscope/study/goal.h"
#include "poolscope/study/row.h"

namespace poolscope::ui {

QString titleOf(Metric metric);
QColor colourOf(Metric metric);

/// A figure's number and its unit.
std::pair<QString, QString> metricParts(Metric metric, double value);
QString metricText(Metric metric, double value);
/// To three digits, for figures that are to be compared closely.
QString preciseText(Metric metric, double value);
/// A figure that is not known is a dash.
QString preciseText(Metric metric, std::optional<double> value);
/// "Lost ≤ 0.1 %"
QString goalText(const Goal& goal);

/// "1.7 % to 1.9 %", or nothing if the runs all agreed.
QString intervalText(Metric metric, const Estimate& estimate);

QString keyTitle(const std::string& key);
QString valueText(const Assignment& assignment);
QString describe(const Combination& combination);

/// "core 4, max 6 · queue 12 · Abort"
QString poolSummary(const Setup& setup, const std::vector<Axis>& leftOut = {});

/// "8 tasks/s of 1 s"
QString loadSummary(const Scenario& scenario);

/// The same, as the sources stand at some moment.
QString loadSummary(const Scenario& scenario, const Setup& setup);

}  // namespace poolscope::ui
