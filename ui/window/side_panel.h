#pragma once

class QWidget;

namespace poolscope::ui {

class Course;
class Player;

/// The lesson, the inspector and the findings, on one card. Unless it is `wanted`, only a lesson shows it.
QWidget* makeSidePanel(Player& player, Course& course, bool wanted, QWidget* parent);

}  // namespace poolscope::ui
