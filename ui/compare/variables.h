#pragma once

#include <QString>

#include "poolscope/scenario/scenario.h"

namespace poolscope::ui {

/// A key that the window offers to vary, and the values that it suggests.
struct Variable {
    std::string key;
    QString title;
    QString few;   // for side by side
    QString many;  // for a sweep
};

std::vector<Variable> variablesOf(const Scenario& scenario);

}  // namespace poolscope::ui
