#pragma once

#include <QFrame>
#include <functional>

namespace poolscope::ui {

class Course;
class Player;
class SystemEditor;

/// The stage, under a line on what its scenario shows, and over its pool in Java. Or else the map.
QFrame* makeStageCard(Player& player, const Course& course, SystemEditor& editor,
                      const std::function<void()>& copied);

}  // namespace poolscope::ui
