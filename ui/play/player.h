#pragma once

#include <QObject>

#include "poolscope/analysis/diagnosis.h"
#include "poolscope/analysis/history.h"
#include "poolscope/analysis/lanes.h"
#include "poolscope/ui/play/transport.h"

namespace poolscope::ui {

inline constexpr int burstSize = 20;

/// Sees each event just before the snapshot takes it in.
class RunObserver {
public:
    virtual ~RunObserver() = default;
    virtual void observe(const RunEvent& event, const Snapshot& before) = 0;
};

/// What the user has clicked on. At most one of these is set.
struct Selection {
    TaskId task = noTask;
    ThreadId thread = 0;
    int connection = -1;

    bool operator==(const Selection&) const = default;
};

struct AppliedChange {
    Instant at{};
    const Change* change = nullptr;
};

/// Plays one run live, and folds its events into what the views show. It has no timer: its owner calls
/// `frame`.
class Player : public QObject {
    Q_OBJECT

public:
    Player();
    ~Player() override;

    void addObserver(RunObserver& observer) { m_observers.push_back(&observer); }

    void removeObserver(RunObserver& observer) { std::erase(m_observers, &observer); }

    /// Emits every signal that a new view needs to catch up.
    void announce();

    /// Starts to play a valid scenario, in place of the present run.
    void open(Scenario scenario);

    /// The same on the virtual clock. If it is not to play yet, not even its first instant happens.
    void openExactly(Scenario scenario, bool playing);

    /// Starts again from the beginning, with the settings that the user has made so far.
    void restart();
    void restartOn(Clock clock);
    void restartWithPace(std::size_t source, Pace pace);

    /// Starts again with a valid scenario that was made from `basis`.
    void restartWith(Scenario scenario);

    /// The scenario as `restart` would play it: the user's settings hold from the start, and the file's own
    /// changes come when they are due.
    Scenario basis() const;

    /// Pinned notes are in order of time. They outlast a restart, and are saved with the run.
    void pin(Span at, std::string text);
    void unpin(std::size_t index);
    const std::vector<Pin>& pins() const { return m_scenario.pins; }

    /// Moves on by this much real time, and takes in what has happened.
    void frame(Span elapsed);

    void setPlaying(bool playing);
    void setSpeed(double speed);

    /// Pauses, and goes to the next moment at which something happens.
    void step();
    void stepBack();

    /// Pauses at a later moment, or where it is if it is past that already.
    void skipTo(Instant target);

    /// Goes to the next refusal, and selects its task. If there is none yet, it plays until there is.
    void seekRefusal(Direction direction);
    void setPauseOnFirstRefusal(bool pause) { m_pauseOnFirstRefusal = pause; }

    /// Pauses, and shows an earlier moment. Playing on, or making a change, returns to the present.
    void rewindTo(Instant instant);
    void returnToLive() { rewindTo(endless); }
    bool rewound() const { return m_rewound.has_value(); }

    void select(const Selection& selection);
    const Selection& selection() const { return m_selection; }

    void post(Change change);

    /// Submits tasks like those of this source, at once, from a caller of their own.
    void submit(std::size_t source, int count);

    /// The run so far, as a scenario that repeats it.
    Scenario recorded() const;

    const Scenario& scenario() const { return m_scenario; }
    const Snapshot& live() const { return m_history.live().snapshot; }

    /// Of the moment on show.
    const Moment& shown() const { return m_rewound ? *m_rewound : m_history.live(); }
    const Snapshot& snapshot() const { return shown().snapshot; }
    const Trend& trend() const { return shown().trend; }

    const History& history() const { return m_history; }
    const Lanes& lanes() const { return m_lanes; }
    const std::vector<AppliedChange>& changes() const { return m_changes; }
    std::vector<Warning> findings() const { return m_diagnosis.findings(); }
    Clock clock() const { return m_clock; }
    double speed() const { return m_speed; }
    bool playing() const { return m_playing; }
    bool wasPostedTo() const { return m_lastPosted > Instant{}; }
    bool halted() const { return m_halted; }
    bool atEnd() const { return !m_playing && live().now == m_scenario.duration; }
    bool lagging() const { return m_lagging; }

    /// A virtual clock that lags only slows down, but late threads change what the pool does.
    bool distorted() const { return m_lagging && m_clock == Clock::Real; }

signals:
    /// The present run is about to be replaced.
    void leaving();
    void opened();
    /// The user has put something into this run that no file has.
    void edited();
    void started();
    void advanced(poolscope::Span elapsed);
    void setupChanged();
    void transportChanged();
    void findingsChanged();
    void pinsChanged();
    /// The selection, the moment on show or the selected task's story is new.
    void inspectionChanged();
    void becameDistorted();
    void limitReached(const QString& message);

private:
    void start(bool playing = true);
    Span grain() const;
    void adopt(Scenario scenario);
    void take(std::span<const RunEvent> events);
    void collect();
    void showRefusal(const RunEvent& refusal);
    void reach(Instant posted);

    Scenario m_scenario;
    std::vector<Change> m_liveChanges;
    std::vector<RunObserver*> m_observers;
    History m_history;
    std::optional<Moment> m_rewound;
    Lanes m_lanes;
    std::vector<AppliedChange> m_changes;
    Examiner m_examiner{Scenario{}};
    LiveDiagnosis m_diagnosis;
    Selection m_selection;
    std::optional<RunEvent> m_soughtRefusal;
    Clock m_clock = Clock::Real;
    double m_speed = 1;
    Instant m_horizon = endless;
    Instant m_lastPosted{};
    Span m_laggingFor{};
    bool m_playing = false;
    bool m_halted = false;
    bool m_seeking = false;  // for the moment at which the scenario opens
    bool m_lagging = false;
    bool m_distortedYet = false;
    bool m_setupIsNew = false;
    bool m_storyIsNew = false;
    bool m_findingsAreNew = false;
    bool m_pauseOnFirstRefusal = false;
    bool m_refusedYet = false;
    bool m_seekingRefusal = false;
    std::unique_ptr<Transport> m_transport;
    std::unique_ptr<Run> m_run;  // after the transport, whose runtime it uses
};

}  // namespace poolscope::ui
