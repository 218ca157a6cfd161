#pragma once

class QWidget;

namespace poolscope::ui {

class Checker;
class Course;
class Player;

/// The lesson, the inspector and the findings, on one card. Unless it is `wanted`, only a lesson shows it.
QWidget* makeSidePanel(Player& player, Course& course, const Checker& checker, bool wanted, QWidget* parent);

}  // namespace poolscope::ui
