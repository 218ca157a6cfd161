#pragma once

class QWidget;

namespace poolscope::ui {

class Course;
class Player;

/// The stage between a headline and the keys that drive it, and beside it any lesson or explanation.
QWidget* makePresentation(Player& player, Course& course, QWidget* notice);

}  // namespace poolscope::ui
