#pragma once

#include <QString>

#include "poolscope/analysis/snapshot.h"

namespace poolscope::ui {

/// What becomes of a task that the pool cannot take. That changes once it is shut down.
QString headlineOf(const Snapshot& snapshot);

/// The decision on the task at the gate. Empty if there is none.
QString decisionOf(const Snapshot& snapshot);

/// Empty unless there is one source, with a rate.
QString loadOf(const Snapshot& snapshot);

}  // namespace poolscope::ui
