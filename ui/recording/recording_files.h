#pragma once

#include <QString>

namespace poolscope::ui {

/// A name that is not taken, in the folder where the window keeps its recordings. None there is ever deleted,
/// since a saved run may have it as its trace.
QString newRecordingPath(const QString& program);

/// Puts the built-in recording into that folder. Throws `InputError`.
QString sampleRecordingPath();

}  // namespace poolscope::ui
