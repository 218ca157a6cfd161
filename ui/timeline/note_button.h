#pragma once

class QPushButton;

namespace poolscope::ui {

class Player;

/// Makes a button that pins a note to the moment on show, and removes the notes that are there.
QPushButton* makeNoteButton(Player& player);

}  // namespace poolscope::ui
