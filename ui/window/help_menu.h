#pragma once

#include <functional>

class QMenu;
class QWidget;

namespace poolscope::ui {

QMenu* makeHelpMenu(const std::function<void()>& showLegend, const std::function<void()>& beginCourse,
                    QWidget* parent);

}  // namespace poolscope::ui
