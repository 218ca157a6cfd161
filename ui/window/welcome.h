#pragma once

#include <functional>

class QWidget;

namespace poolscope::ui {

/// What the stage's colours mean, and the way to the first lesson.
QWidget* makeWelcome(const std::function<void()>& beginCourse, const std::function<void()>& close);

}  // namespace poolscope::ui
