#pragma once

#include "poolscope/ui/export/film.h"

namespace poolscope::ui {

/// Returns a film of the whole window, which plays the order's scenario off the screen. It needs the main
/// thread.
std::unique_ptr<Film> filmWindow(const ExportOrder& order);

}  // namespace poolscope::ui
