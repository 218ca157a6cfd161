#pragma once

#include <deque>

#include "poolscope/run/timetable.h"
#include "poolscope/scenario/setup.h"

namespace poolscope {

/// A run's changes: the scenario's own, and those made live. Thread-safe.
/// Invariant: every pending change is possible after those before it, and one that took effect never alters.
class Agenda {
public:
    using Apply = std::function<void(const Change& change, const Setup& result)>;

    Agenda(Runtime& runtime, Setup setup, const std::vector<Change>& changes, Apply apply);

    void add(Change change);

    /// Applies the changes of the run's first instant.
    void applyOpening();

    /// Applies each further change as it falls due. It never returns.
    void follow();

    /// Returns all the changes, in the order that they take effect.
    std::vector<Change> changes() const;

private:
    void applyNext() POOLSCOPE_REQUIRES(m_mutex);

    Apply m_apply;
    mutable Mutex m_mutex;
    Setup m_setup POOLSCOPE_GUARDED_BY(m_mutex);
    std::deque<Change> m_changes POOLSCOPE_GUARDED_BY(m_mutex);  // The timetable points into this.
    Timetable<Change*> m_timetable POOLSCOPE_GUARDED_BY(m_mutex);
};

}  // namespace poolscope
