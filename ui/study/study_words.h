#pragma once

#include <QColor>
#include <QString>

#include "poolscope/scenario/setup.h"
#include "poolscope/study/goal.h"
#include "poolscope/study/row.h"

namespace poolscope::ui {

QString titleOf(Metric metric);
QColor colourOf(Metric metric);

/// Returns a figure's number and its unit.
std::pair<QString, QString> metricParts(Metric metric, double value);
QString metricText(Metric metric, double value);
/// Writes a figure to three digits, so that it can be compared closely.
QString preciseText(Metric metric, double value);
/// Returns a dash for a figure that is not known.
QString preciseText(Metric metric, std::optional<double> value);
/// Returns a text such as "Lost ≤ 0.1 %".
QString goalText(const Goal& goal);

/// Returns a text such as "1.7 % to 1.9 %", or nothing if the runs all agreed.
QString intervalText(Metric metric, const Estimate& estimate);

QString keyTitle(const std::string& key);
QString valueText(const Assignment& assignment);
QString describe(const Combination& combination);

/// Returns a text such as "core 4, max 6 · queue 12 · Abort".
QString poolSummary(const Setup& setup, const std::vector<Axis>& leftOut = {});

/// Returns a text such as "8 tasks/s of 1 s".
QString loadSummary(const Scenario& scenario);

/// Returns the same summary for the sources as they stand in `setup`.
QString loadSummary(const Scenario& scenario, const Setup& setup);

}  // namespace poolscope::ui
