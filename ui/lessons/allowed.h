#pragma once

#include <QStringList>

#include "poolscope/lesson/lesson.h"

namespace poolscope::ui {

/// Returns the labels of the controls that an attempt has changed, though the challenge does not allow it.
QStringList changedOffLimits(const Challenge& challenge, const Scenario& attempt);

}  // namespace poolscope::ui
