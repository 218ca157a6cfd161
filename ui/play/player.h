#pragma once

#include <QObject>

#include "poolscope/analysis/snapshot.h"
#include "poolscope/analysis/trend.h"
#include "poolscope/ui/play/transport.h"

namespace poolscope::ui {

/// Sees each event just before the snapshot takes it in.
class RunObserver {
public:
    virtual ~RunObserver() = default;
    virtual void observe(const RunEvent& event, const Snapshot& before) = 0;
};

/// Plays one run live, and folds its events into what the views show. It has no timer: its owner calls
/// `frame`.
class Player : public QObject {
    Q_OBJECT

public:
    Player();
    ~Player() override;

    void addObserver(RunObserver& observer) { m_observers.push_back(&observer); }

    /// Starts to play a valid scenario, in place of the present run.
    void open(Scenario scenario);

    /// Starts again from the beginning, with the settings that the user has made so far.
    void restart();
    void restartOn(Clock clock);
    void restartWithPace(std::size_t source, Pace pace);

    /// Moves on by this much real time, and takes in what has happened.
    void frame(Span elapsed);

    void setPlaying(bool playing);
    void setSpeed(double speed);

    /// Pauses, and goes to the next moment at which something happens.
    void step();

    void post(Change change);

    /// Submits tasks like those of this source, at once, from a caller of their own.
    void submit(std::size_t source, int count);

    /// The run so far, as a scenario that repeats it.
    Scenario recorded() const;

    const Scenario& scenario() const { return m_scenario; }
    const Snapshot& snapshot() const { return m_snapshot; }
    const Trend& trend() const { return m_trend; }
    Clock clock() const { return m_clock; }
    double speed() const { return m_speed; }
    bool playing() const { return m_playing; }
    bool halted() const { return m_halted; }
    bool atEnd() const { return !m_playing && m_snapshot.now == m_scenario.duration; }
    bool lagging() const { return m_lagging; }

signals:
    void started();
    void advanced(poolscope::Span elapsed);
    void setupChanged();
    void transportChanged();
    void limitReached(const QString& message);

private:
    void start();
    void keepLiveSettings();
    void take(std::span<const RunEvent> events);
    void collect();
    void reach(Instant posted);

    Scenario m_scenario;
    std::vector<Change> m_liveChanges;
    std::vector<RunObserver*> m_observers;
    Snapshot m_snapshot;
    Trend m_trend;
    Clock m_clock = Clock::Real;
    double m_speed = 1;
    Instant m_horizon = endless;
    Instant m_lastPosted{};
    Span m_laggingFor{};
    bool m_playing = false;
    bool m_halted = false;
    bool m_lagging = false;
    bool m_setupIsNew = false;
    std::unique_ptr<Transport> m_transport;
    std::unique_ptr<Run> m_run;  // after the transport, whose runtime it uses
};

}  // namespace poolscope::ui
