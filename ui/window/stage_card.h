#pragma once

#include <QFrame>
#include <functional>

namespace poolscope::ui {

class Course;
class Player;

/// The stage, under a line on what its scenario shows, and over its pool in Java.
QFrame* makeStageCard(Player& player, const Course& course, const std::function<void()>& copied);

}  // namespace poolscope::ui
