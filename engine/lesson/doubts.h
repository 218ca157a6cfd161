#pragma once

#include "poolscope/lesson/lesson.h"

namespace poolscope {

/// Something that does not keep a lesson from opening, but that its author should mend.
struct LessonDoubt {
    int line = 0;
    std::string text;
};

/// Finds answers that depend on a race or mislead, slips in the texts, and keys that no student can change.
std::vector<LessonDoubt> doubtsAbout(const Lesson& lesson);

}  // namespace poolscope
