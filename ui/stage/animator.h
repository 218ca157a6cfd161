#pragma once

#include "poolscope/ui/play/player.h"
#include "poolscope/ui/stage/motion.h"

namespace poolscope::ui {

/// Turns a run's events into journeys across the stage. It keeps a clock of its own, in real seconds, so a
/// movement is as easy to follow at any speed and finishes while the run is paused.
/// It follows only as many tasks as an eye could. The run never waits for it, so a chip that falls behind
/// its task hurries, and one that is being refused lands as soon as the pool has room again.
class Animator final : public EventObserver {
public:
    void observe(const Event& event, const Snapshot& before) override;
    void forget() override { *this = {}; }
    void advance(double seconds, double speed, const Snapshot& snapshot);

    const Motion& motion() const { return m_motion; }

    /// Returns whether the last `advance` moved anything.
    bool moving() const { return m_moving; }

private:
    struct TimedLeg {
        Leg leg;
        double starts = 0;
        double ends = 0;
    };
    struct Whereabouts {
        Place place;
        Place sender;
        Gait toWorker = Gait::Glide;
        Instant movedAt = endless;
    };
    class Director;

    bool takeTurn();
    void travel(TaskId task, const Place& to, const QColor& colour, Gait gait = Gait::Glide,
                double notBefore = 0);
    double arrivalOf(TaskId task) const;
    void hurry(TaskId task);
    void landRefused();
    void moveSprites(double seconds);
    void moveQueue(double seconds, const Snapshot& snapshot);
    void measureSampling(double seconds);

    static constexpr double mostTurns = 40;

    Motion m_motion;
    std::unordered_map<TaskId, Whereabouts> m_followed;
    std::map<TaskId, std::deque<TimedLeg>> m_journeys;
    Instant m_now{};  // This is the time of the event that is being handled.
    double m_clock = 0;
    double m_stretch = 1;  // This scales how long every movement takes, to suit the run's speed.
    double m_turns = mostTurns;
    double m_nextDeparture = 0;
    Instant m_lastSentAt = -std::chrono::seconds(1);
    TaskId m_refused = noTask;
    double m_recentlySent = 0;
    double m_recentlyFollowed = 0;
    bool m_moving = false;
};

}  // namespace poolscope::ui
