#pragma once

#include "poolscope/ui/export/film.h"

namespace poolscope::ui {

/// Plays a fresh film from `order.from` to `order.at`.
QByteArray gifOf(Film& film, const ExportOrder& order, const Progress& progress);

}  // namespace poolscope::ui
