#pragma once

#include "poolscope/analysis/moment.h"
#include "poolscope/analysis/system/waterfall.h"
#include "poolscope/events/event_facts.h"

namespace poolscope {

/// An event of one task's life, with the settings that were in force.
struct TaskEvent {
    Event event;
    PoolSettings pool;
    std::optional<ThreadState> thread;  // This thread sent or started the task.
};

enum class Direction : bool { Back, Forward };

/// A run's latest events, with checkpoints, from which any of its recent moments can be folded again.
class History {
public:
    /// With no room for events it has only the live moment. The catalogue must outlive it.
    History(const Scenario& scenario, const Catalogue& catalogue, std::size_t mostEvents);

    void add(const Event& event, const Observer& observer = {});
    void advanceTo(Instant now) { m_live.advanceTo(now); }

    const Moment& live() const { return m_live; }

    /// Returns the earliest moment that is still kept.
    Instant reach() const { return m_chapters.front().opening.snapshot.now; }

    /// Returns the moment after every event of that instant.
    Moment at(Instant instant) const;

    /// Returns a moment that may be within an instant. The observer sees the events from `observedFrom` on.
    Moment at(Position position, Position observedFrom, const Observer& observer) const;

    /// Returns the nearest step that ends before or after `from`, and whose main event passes the test.
    std::optional<Step> nextStep(Position from, Direction direction, const EventTest& test = {}) const;

    /// Returns the events from this position on, or none if they are more than `most`.
    std::vector<Event> eventsSince(Position from, Position most) const;

    /// Returns what is still kept of a task's life, up to this position.
    std::vector<TaskEvent> eventsOf(TaskId task, Position until) const;

    /// Returns the request that a task is part of, with all that it has led to up to this position. It is
    /// empty if the task is not kept, or is no part of a system.
    Waterfall waterfallOf(TaskId task, Position until) const;

private:
    struct Chapter {
        Moment opening;
        std::vector<Event> events;
        std::size_t weight = 0;  // `opening` takes as much memory as this many events.
    };

    void keep(const Event& event);

    Position firstKept() const { return m_chapters.front().opening.position; }
    std::deque<Chapter>::const_iterator chapterOf(Position position) const;
    const Event& eventAt(Position position) const;
    Step stepAround(Position main) const;
    std::optional<Position> lastSending(TaskId task, Position before) const;

    const Catalogue& m_catalogue;
    Moment m_live;
    std::deque<Chapter> m_chapters;
    std::size_t m_mostEvents;
    std::size_t m_kept = 0;
};

}  // namespace poolscope
