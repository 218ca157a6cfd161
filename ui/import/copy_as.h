#pragma once

#include <functional>

#include "poolscope/scenario/setup.h"

class QMenu;
class QWidget;

namespace poolscope::ui {

/// Makes a menu that puts a pool on the clipboard as Java, Spring, Tomcat or C++.
QMenu* makeCopyAsMenu(QWidget* parent, const std::function<Setup()>& pool,
                      const std::function<void()>& copied);

}  // namespace poolscope::ui
