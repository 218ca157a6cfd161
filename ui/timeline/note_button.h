#pragma once

class QPushButton;

namespace poolscope::ui {

class Player;

/// Pins a note to the moment on show, and removes those that are there.
QPushButton* makeNoteButton(Player& player);

}  // namespace poolscope::ui
