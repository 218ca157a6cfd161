#pragma once

class QWidget;

namespace poolscope::ui {

class Lineup;

/// Makes a view of the lanes and their playback controls, above the overlaid charts and the table of
/// differences.
QWidget* makeLineupView(Lineup& lineup);

}  // namespace poolscope::ui
