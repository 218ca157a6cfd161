#pragma once

#include <QString>

#include "poolscope/lesson/lesson.h"

namespace poolscope::ui {

/// A lesson as one student has it.
struct Handout {
    Lesson lesson;
    QString student;
    QString variant;  // These are the parameters' values, which only the answer key shows.
};

/// Writes each handout's questions, or their answer key, in the look in use. On failure it throws, and leaves
/// the old file as it was.
void writeHandouts(const QString& path, const std::vector<Handout>& handouts, bool key);

}  // namespace poolscope::ui
