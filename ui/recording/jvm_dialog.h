#pragma once

#include <functional>

#include "poolscope/ui/jvm/jvms.h"

class QDialog;
class QWidget;

namespace poolscope::ui {

/// Lists the local JVMs. One click on any calls `watch`. It deletes itself when it closes.
QDialog* makeJvmDialog(const std::function<void(const Jvm&)>& watch, const std::function<void()>& trySample,
                       QWidget* parent);

}  // namespace poolscope::ui
