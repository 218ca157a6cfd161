#pragma once

class QWidget;

namespace poolscope::ui {

class Player;

/// The stage alone, between a headline and the keys that drive it.
QWidget* makePresentation(Player& player);

}  // namespace poolscope::ui
