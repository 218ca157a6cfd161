#pragma once

#include <QImage>

#include "poolscope/ui/export/film.h"

// A film's present frame on each kind of surface.

namespace poolscope::ui {

QImage imageOf(Film& film, const ExportOrder& order);

/// The PNG has the scenario in it.
QByteArray pngOf(const QImage& image, const ExportOrder& order);

/// The same frame, as vectors with text.
QByteArray svgOf(Film& film, const ExportOrder& order);
QByteArray pdfOf(Film& film, const ExportOrder& order);

/// Makes a PDF's Chinese copy as the letters that were drawn.
void mapRadicalsBack(QByteArray& pdf, const std::vector<DrawnText>& texts);

/// The scenario that repeats what the order shows.
std::string scenarioToRerun(const ExportOrder& order);

}  // namespace poolscope::ui
