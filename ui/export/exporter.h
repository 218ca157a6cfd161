#pragma once

#include "poolscope/ui/export/film.h"

namespace poolscope::ui {

/// Writes the whole file, or else throws and leaves the old file as it was. Any thread may call it.
void exportTo(const QString& path, const ExportOrder& given, const Progress& progress);

/// Throws `InputError` if writing to `path` would destroy one of the order's own files, or a file of another
/// kind.
void requireExportable(const std::string& path, const ExportOrder& order);

/// Returns the order's picture, in the order's theme and language.
QImage pictureOf(const ExportOrder& order, const Progress& progress);

/// Sets Qt up for a program that has no window and no display, and then calls `draw`.
void withoutDisplay(const std::function<void()>& draw);

/// Calls `exportTo` in a program that has no display. It makes up a title if the order has none.
void exportWithoutDisplay(const std::string& path, ExportOrder order, const Progress& progress);

}  // namespace poolscope::ui
