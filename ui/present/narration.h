#pragma once

#include <QString>

#include "poolscope/analysis/snapshot.h"

namespace poolscope::ui {

/// Says what becomes of a task that the pool cannot take. That changes once the pool is shut down.
QString headlineOf(const Snapshot& snapshot);

/// Describes the decision on the task at the gate. Returns an empty string if there is none.
QString decisionOf(const Snapshot& snapshot);

/// Describes the load. Returns an empty string unless there is just one source, and it has a rate.
QString loadOf(const Snapshot& snapshot);

}  // namespace poolscope::ui
