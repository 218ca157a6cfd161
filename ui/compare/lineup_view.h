#pragma once

class QWidget;

namespace poolscope::ui {

class Lineup;

/// The lanes with their transport, over the overlaid charts and the table of differences.
QWidget* makeLineupView(Lineup& lineup);

}  // namespace poolscope::ui
