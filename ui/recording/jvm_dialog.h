#pragma once

#include <functional>

#include "poolscope/ui/jvm/jvms.h"

class QDialog;
class QWidget;

namespace poolscope::ui {

/// Makes a dialog that lists the local JVMs. A click on one calls `watch`. The dialog deletes itself when it
/// closes.
QDialog* makeJvmDialog(const std::function<void(const Jvm&)>& watch, const std::function<void()>& trySample,
                       QWidget* parent);

}  // namespace poolscope::ui
