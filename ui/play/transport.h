#pragma once

#include <memory>

#include "poolscope/analysis/report.h"

namespace poolscope::ui {

/// Moves one run's clock for the window, on either runtime, and never holds the window up for long.
class Transport {
public:
    virtual ~Transport() = default;

    virtual PacedRuntime& runtime() = 0;
    virtual Delivery delivery() const = 0;

    /// Lets the first instant happen.
    virtual void begin() = 0;

    /// Plays one frame, which came `elapsed` after the last, but not past `horizon`.
    /// False if the clock could not keep up with `speed`.
    virtual bool play(Span elapsed, double speed, Instant horizon) = 0;
    virtual void pause() = 0;

    /// Told of each batch of events, so that a frame can end within one crowded instant.
    virtual void noteProgress() {}

    /// Takes a paused clock straight to `target`.
    virtual void jumpTo(Instant target) = 0;
};

std::unique_ptr<Transport> makeTransport(Clock clock);

}  // namespace poolscope::ui
