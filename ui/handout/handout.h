#pragma once

#include <QString>

#include "poolscope/lesson/lesson.h"

namespace poolscope::ui {

/// A lesson as one student has it.
struct Handout {
    Lesson lesson;
    QString student;
    QString variant;  // its parameters' values, which only the key shows
};

/// Writes the questions of each, or their key, in the look in use. Throws, and then leaves what was there.
void writeHandouts(const QString& path, const std::vector<Handout>& handouts, bool key);

}  // namespace poolscope::ui
