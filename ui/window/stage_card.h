#pragma once

#include <QFrame>

namespace poolscope::ui {

class Player;

/// The stage, under a line on what its scenario shows.
QFrame* makeStageCard(Player& player);

}  // namespace poolscope::ui
