#pragma once

#include "poolscope/ui/export/film.h"

namespace poolscope::ui {

/// The whole window, off the screen, playing the order's scenario. It needs the main thread.
std::unique_ptr<Film> filmWindow(const ExportOrder& order);

}  // namespace poolscope::ui
