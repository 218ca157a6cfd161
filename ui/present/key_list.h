#pragma once

class QWidget;

namespace poolscope::ui {

/// Every key of the window and of presenting, beside what it does.
QWidget* makeKeyList();

}  // namespace poolscope::ui
