#pragma once

#include "poolscope/ui/export/order.h"
#include "poolscope/ui/look/canvas.h"

namespace poolscope::ui {

/// A callback that is told what share of the work is done. It may throw, to stop the work.
using Progress = std::function<void(double share)>;

/// A source of frames that can draw an order's view at any moment from the start on.
class Film {
public:
    virtual ~Film() = default;

    /// Goes straight to a later moment.
    virtual void skipTo(Instant target) = 0;

    /// Plays on for this long, with animation.
    virtual void playFor(Span elapsed) = 0;
    virtual void paint(Canvas& canvas) = 0;

    /// Does what `skipTo` does on a fresh film, but in parts, so that it can report progress.
    void windTo(Instant target, const Progress& progress);
};

/// The order must outlive the film.
std::unique_ptr<Film> makeFilm(const ExportOrder& order);

}  // namespace poolscope::ui
