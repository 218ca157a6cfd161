#pragma once

#include "poolscope/play/platform_moves.h"
#include "poolscope/play/playback.h"
#include "poolscope/scenario/trace.h"

namespace poolscope {

inline constexpr int burstSize = 20;

/// A recording is shown in one of two ways. Every other scenario is simulated.
enum class Showing : bool { WhatHappened, Simulation };

/// A playback of the scenario that the user has open, with the changes and the notes that they make to it.
class Session : public Playback {
public:
    /// Starts to play a valid scenario, in place of the present feed.
    void open(Scenario scenario);
    /// Does the same on the virtual clock. If it is not to play yet, not even its first instant happens.
    void openExactly(Scenario scenario, bool playing);
    /// Plays a feed of any other kind.
    void open(std::unique_ptr<Feed> other);

    /// Shows a running JVM. `soFar` is its recording as it was read for that feed. `isSame` says that this
    /// JVM is on show already.
    void watch(std::unique_ptr<Feed> live, Scenario soFar, bool isSame);

    /// Goes on from watching with the whole recording, and with the what-if that was asked for meanwhile.
    void goOnWith(Scenario whole);

    /// Goes on from the present moment with a longer reading of the recording that is on show.
    void extendWith(Scenario longer, bool playing);

    /// Replays a recording from its beginning, on its present settings after this edit.
    using Edit = std::function<void(Scenario&)>;
    void whatIf(Edit edit);
    void showWhatHappened();

    /// Begins such a what-if for the pool in focus. It is the latest until something else is opened.
    void movePlatform(PlatformMove move);
    std::optional<PlatformMove> latestMove() const { return showsReal() ? std::nullopt : m_latestMove; }

    /// Starts again from the beginning, with the settings that the user has made so far.
    void restart() { restartOn(m_clock); }
    void restartOn(Clock clock);

    /// Restarts on the virtual clock, where not even the first instant happens yet. Real threads would not
    /// wait.
    void restartPaused();

    void restartWithPace(std::size_t source, Pace pace);
    /// Starts again with a valid scenario that was made from `basis`.
    void restartWith(Scenario scenario);

    /// If this is false, `post`, `submit` and `restart` do nothing. On a recording they begin a what-if.
    bool canSteer() const { return feed() != nullptr && (feed()->steering() != nullptr || showsReal()); }
    void post(Change change);
    /// Submits tasks like those of this source, at once, from a caller of their own.
    void submit(std::size_t source, int count);
    bool wasPostedTo() const { return m_lastPosted > Instant{}; }

    /// Pinned notes are in order of time. They outlast a restart, and are saved with the run.
    void pin(Span at, std::string text);
    void unpin(std::size_t index);
    const std::vector<Pin>& pins() const { return m_scenario.pins; }

    const Scenario& scenario() const { return m_scenario; }

    /// Returns the trials that were saved with the scenario. They are kept apart, since each is written as a
    /// difference from the settings that were opened, and would be wrong for any others.
    const std::vector<TrialEntry>& savedTrials() const { return m_savedTrials; }

    /// Returns the recording whose load is on show, as it happened or in a what-if. It may be null.
    const Recording* recording() const { return m_recording; }
    /// Returns the scenario as `restart` would play it: the user's settings hold from the start, and the
    /// file's own changes come when they are due.
    Scenario basis() const;
    /// Returns the run so far, as a scenario that repeats it.
    Scenario recorded() const;

private:
    void adopt(Scenario scenario);
    void start(Scenario scenario, Showing showing, bool playing = true);
    void startOpened(Scenario scenario, bool playing);
    Showing showing() const { return showsReal() ? Showing::WhatHappened : Showing::Simulation; }
    void replayAsIs();
    void notePosted(Instant at);
    void replayInstantWith(const Change& change);

    Scenario m_scenario;
    const Recording* m_recording = nullptr;  // The scenario's traces keep it alive.
    std::vector<TrialEntry> m_savedTrials;
    std::vector<Change> m_liveChanges;
    std::vector<Edit> m_waitingEdits;  // The user asked for these while the JVM was still being watched.
    std::optional<PlatformMove> m_latestMove;
    Clock m_clock = Clock::Real;
    Instant m_lastPosted{};
};

}  // namespace poolscope
