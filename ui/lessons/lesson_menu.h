#pragma once

#include <QString>
#include <functional>

class QMenu;
class QWidget;

namespace poolscope::ui {

class Course;

/// Asks for the student's id first, if the lesson's numbers are drawn from it. Throws `ScenarioError`.
void beginLesson(Course& course, const QString& path, QWidget* parent);

/// Makes a menu of the built-in lessons, with a tick for each that is done.
QMenu* makeLessonMenu(const std::function<void(const QString& path)>& open, QWidget* parent);

}  // namespace poolscope::ui
