#pragma once

#include <functional>

class QWidget;

namespace poolscope::ui {

/// Makes the welcome, which says what the stage's colours mean and leads to the first lesson.
QWidget* makeWelcome(const std::function<void()>& beginCourse, const std::function<void()>& close);

}  // namespace poolscope::ui
