#pragma once

#include "poolscope/ui/export/film.h"

namespace poolscope::ui {

/// Makes the film of `View::Decision`: a headline with the change and its effect, the system before and
/// after, their curves over the whole load, and the one thing that it rests on. The order must have a
/// proposal.
std::unique_ptr<Film> makeSlideFilm(const ExportOrder& order);

}  // namespace poolscope::ui
