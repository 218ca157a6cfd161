#pragma once

namespace poolscope::ui {

class Course;
class Player;

// Each of these functions returns false for a key that it does not know.

/// Handles the keys for playing, stepping and rewinding.
bool handleTransportKey(Player& player, int key);

/// Handles the keys for answering a question, and for going on or back.
bool handleLessonKey(Course& course, int key);

/// Handles the keys that stand in for the control panel's buttons while presenting.
bool handleSteeringKey(Player& player, int key);

}  // namespace poolscope::ui
