#pragma once

#include <QImage>

#include "poolscope/ui/export/film.h"

// These functions draw a film's present frame on each kind of surface.

namespace poolscope::ui {

QImage imageOf(Film& film, const ExportOrder& order);

/// Returns the image as a PNG that has the scenario embedded in it.
QByteArray pngOf(const QImage& image, const ExportOrder& order);

/// Returns the film's present frame as vectors with text.
QByteArray svgOf(Film& film, const ExportOrder& order);
QByteArray pdfOf(Film& film, const ExportOrder& order);

/// Repairs a PDF so that copying its Chinese text gives the characters that were drawn, not radicals.
void mapRadicalsBack(QByteArray& pdf, const std::vector<DrawnText>& texts);

/// Returns the scenario that repeats what the order shows.
std::string scenarioToRerun(const ExportOrder& order);

}  // namespace poolscope::ui
