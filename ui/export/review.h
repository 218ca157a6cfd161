#pragma once

#include "poolscope/ui/export/film.h"

namespace poolscope::ui {

/// Returns a design review of the run up to `order.at`, as one page of HTML that needs no other file.
QByteArray reviewOf(const ExportOrder& order, const Progress& progress);

}  // namespace poolscope::ui
