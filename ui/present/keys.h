#pragma once

namespace poolscope::ui {

class Course;
class Player;

// Each returns false for a key that it does not know.

/// Playing, stepping and rewinding.
bool handleTransportKey(Player& player, int key);

/// Answering, and going on or back.
bool handleLessonKey(Course& course, int key);

/// What stands in for the control panel's buttons while presenting.
bool handleSteeringKey(Player& player, int key);

}  // namespace poolscope::ui
