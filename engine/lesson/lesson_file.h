#pragma once

#include "poolscope/lesson/lesson.h"
#include "poolscope/lesson/variant.h"

namespace poolscope {

// Each of these functions throws `ScenarioError`, except `isLesson`.

/// Reads a lesson and runs it, to make sure that each question has one right answer and that the challenge
/// is unmet at first and met by its solution.
Lesson readLesson(std::string_view text, const Variant& variant = {});

// These functions do not run the lesson's scenario.
bool isLesson(std::string_view text);
Passage readLessonTitle(std::string_view text);
std::vector<Parameter> readParameters(std::string_view text);

}  // namespace poolscope
