#pragma once

#include <functional>

class QWidget;

namespace poolscope::ui {

class Checker;
class Course;
class Player;

/// The live run: its controls, figures, stage, charts, timeline and explanations.
QWidget* makeWatchPage(Player& player, Course& course, const Checker& checker,
                       const std::function<void()>& editLoad);

}  // namespace poolscope::ui
