#pragma once

namespace poolscope::ui {

class Course;
class Player;

// Each returns false for a key that it does not know.

/// Playing, stepping and rewinding.
bool handleTransportKey(Player& player, int key);

/// A letter answers a question, and N goes on.
bool handleLessonKey(Course& course, int key);

/// What stands in for the controls while presenting.
bool handlePresenterKey(Player& player, int key);

}  // namespace poolscope::ui
