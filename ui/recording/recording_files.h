#pragma once

#include <QString>

namespace poolscope::ui {

/// Returns an unused name in the folder where the window keeps its recordings. No recording there is ever
/// deleted, since a saved run may have it as its trace.
QString newRecordingPath(const QString& program);

/// Copies the built-in recording into the recordings folder, and returns its path. Throws `InputError`.
QString sampleRecordingPath();

}  // namespace poolscope::ui
