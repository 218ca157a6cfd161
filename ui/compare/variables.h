#pragma once

#include <QString>

#include "poolscope/scenario/scenario.h"

namespace poolscope::ui {

/// A key that the window offers to vary, and the values that it suggests.
struct Variable {
    std::string key;
    QString title;
    QString few;   // These values are suggested for pools side by side.
    QString many;  // These values are suggested for a sweep.
};

std::vector<Variable> variablesOf(const Scenario& scenario);

}  // namespace poolscope::ui
