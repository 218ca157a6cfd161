#pragma once

#include "poolscope/ui/export/order.h"
#include "poolscope/ui/look/canvas.h"

namespace poolscope::ui {

/// Is told the share that is done. It may throw, to stop the work.
using Progress = std::function<void(double share)>;

/// An order's view, at any moment from the start on.
class Film {
public:
    virtual ~Film() = default;

    /// Goes straight to a later moment.
    virtual void skipTo(Instant target) = 0;

    /// Plays on, animation and all.
    virtual void playFor(Span elapsed) = 0;
    virtual void paint(Canvas& canvas) = 0;

    /// The same as `skipTo` on a fresh film, in parts.
    void windTo(Instant target, const Progress& progress);
};

/// The order must outlive it.
std::unique_ptr<Film> makeFilm(const ExportOrder& order);

}  // namespace poolscope::ui
