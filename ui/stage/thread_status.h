#pragma once

#include <QColor>
#include <QStringList>

#include "poolscope/analysis/snapshot.h"

namespace poolscope::ui {

/// What a worker or a caller is doing, ready to be drawn at any size.
struct ThreadStatus {
    QStringList wordings;  // from the fullest to the shortest; none where the progress says it all
    QColor colour;
    bool notable = false;  // its whole cell takes the colour
    std::optional<double> progress;
    TaskId task = noTask;  // the one in its hands
    QColor taskColour;
    bool wasted = false;  // on a task that nobody waits for any more
};

ThreadStatus statusOf(const ThreadState* thread, const Snapshot& snapshot);

QString workerName(int number);
QString threadName(const ThreadState& thread, const Snapshot& snapshot);
QString callerName(const Snapshot& snapshot, GroupId group, int number);

/// The colour of a task that this policy has.
QColor colourOf(PolicyKind policy);

}  // namespace poolscope::ui
