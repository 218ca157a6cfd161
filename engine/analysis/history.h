#pragma once

#include "poolscope/analysis/snapshot.h"
#include "poolscope/analysis/trend.h"
#include "poolscope/events/event_facts.h"

namespace poolscope {

/// All that the stage, the figures and the charts show of one moment.
struct Moment {
    Snapshot snapshot;
    Trend trend{Trend::reach};
    Histogram responses;  // since the run began

    void add(const Event& event, const Catalogue& catalogue) {
        snapshot.add(event, catalogue);
        trend.add(event);
        if (const auto took = latenciesOf(event)) responses.add(took->response);
    }
    void advanceTo(Instant now) {
        snapshot.now = now;
        trend.advanceTo(now);
    }
};

/// An event of one task's life, with the settings that were in force.
struct StoryStep {
    Event event;
    PoolSettings pool;
    std::optional<ThreadState> thread;  // the one that sent or started it
};

enum class Direction : bool { Back, Forward };

/// A run's latest events, with checkpoints, from which any of its recent moments can be folded again.
class History {
public:
    /// With no room for events it has only the live moment. The catalogue must outlive it.
    History(const Scenario& scenario, const Catalogue& catalogue, std::size_t mostEvents);

    void add(const Event& event);
    void advanceTo(Instant now) { m_live.advanceTo(now); }

    const Moment& live() const { return m_live; }

    /// The earliest moment that is still kept.
    Instant reach() const;

    /// Once that instant had settled.
    Moment at(Instant instant) const;

    /// The nearest instant before or after this one at which something happened, or a task was refused.
    std::optional<Instant> nextEvent(Instant from, Direction direction) const;
    std::optional<Event> nextRefusal(Instant from, Direction direction) const;

    /// What is still kept of a task's life.
    std::vector<StoryStep> storyOf(TaskId task) const;

private:
    struct Chapter {
        Moment opening;
        std::vector<Event> events;
        std::size_t weight = 0;  // of its opening, in events
    };

    void keep(const Event& event);

    template <class Predicate>
    std::optional<Event> find(Instant from, Direction direction, Predicate matches) const;

    const Catalogue& m_catalogue;
    Moment m_live;
    std::deque<Chapter> m_chapters;
    std::size_t m_mostEvents;
    std::size_t m_kept = 0;
    bool m_whole = true;
};

}  // namespace poolscope
