#pragma once

class QWidget;

namespace poolscope::ui {

/// Makes a list of every key of the window and of presentation mode, beside what it does.
QWidget* makeKeyList();

}  // namespace poolscope::ui
