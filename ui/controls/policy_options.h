#pragma once

#include "poolscope/scenario/policies.h"
#include "poolscope/ui/controls/scale.h"

namespace poolscope::ui {

// These functions present an option of a policy as a control.

Scale scaleOf(const PolicyOption& option);
double valueOf(const PolicyOption& option, const PolicySpec& policy);
void assign(const PolicyOption& option, PolicySpec& policy, double value);

}  // namespace poolscope::ui
