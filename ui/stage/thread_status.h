#pragma once

#include <QColor>
#include <QStringList>

#include "poolscope/analysis/snapshot.h"

namespace poolscope::ui {

/// What a worker or a caller is doing, ready to be drawn at any size.
struct ThreadStatus {
    /// These go from the fullest to the shortest. There are none where the progress says it all.
    QStringList wordings;
    QColor colour;
    bool notable = false;  // If true, the whole cell takes the colour.
    std::optional<double> progress;
    TaskId task = noTask;  // This is the task that the thread has in hand.
    QColor taskColour;
    bool wasted = false;  // If true, the thread works on a task that nobody waits for any more.
};

ThreadStatus statusOf(const ThreadState* thread, const Snapshot& snapshot);

QString workerName(int number);
QString threadName(const ThreadState& thread, const Snapshot& snapshot);
QString callerName(const Snapshot& snapshot, GroupId group, int number);

/// Returns the colour of a task that this policy is handling.
QColor colourOf(PolicyKind policy);

}  // namespace poolscope::ui
