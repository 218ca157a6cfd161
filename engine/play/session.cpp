#include "poolscope/play/session.h"

#include <algorithm>

#include "poolscope/files/traces.h"
#include "poolscope/recording/recorded_feed.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/run/scenario_feed.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/platform.h"
#include "poolscope/scenario/wiring.h"

namespace poolscope {

namespace {

/// The load controls need a source to act on.
void ensureSource(Scenario& scenario) {
    if (!scenario.sources.empty()) return;
    const auto work = scenario.tasks.empty() ? std::nullopt : scenario.tasks.front().keys.work;
    scenario.sources.push_back(
        {.name = "load",
         .load = {.rate = 0, .task = {.work = work.value_or(Distribution::fixed(std::chrono::seconds(1)))}}});
}

TaskKeys typicalTask(const Traits& traits) {
    TaskKeys keys{.work = Distribution::fixed(std::min(traits.work.mean(), limit::span))};
    if (traits.cpu.mean() > Span{}) keys.cpu = Distribution::fixed(std::min(traits.cpu.mean(), limit::span));
    if (!traits.interruptible) keys.interruptible = false;
    if (traits.leaks >= 1) keys.leaks = 1;
    if (traits.fails >= 1) keys.fails = 1;
    if (traits.priority != 0) keys.priority = traits.priority;
    if (traits.children > 0) keys.children = traits.children;
    return keys;
}

/// While a JVM is watched its sources have a rate. In its recording that is the speed of their traces.
void askOfRecording(Scenario& scenario, const Change& change) {
    for (SourceEntry& source : scenario.sources) {
        const double rate = source.trace ? source.trace->data->meanRate() : 0;
        if (source.trace && change.load.rate && rate > 0 &&
            change.source.value_or(source.name) == source.name)
            source.trace->speed = std::clamp(*change.load.rate / rate, 1 / limit::factor, limit::factor);
    }
    beginWith(scenario, change);
}

}  // namespace

void Session::adopt(Scenario scenario) {
    if (feed() != nullptr) tell(News::Leaving);
    std::ranges::stable_sort(scenario.pins, {}, &Pin::at);
    m_savedTrials = std::exchange(scenario.trials, {});
    m_scenario = std::move(scenario);
    m_recording = recordingIn(m_scenario);
    m_liveChanges.clear();
    m_waitingEdits.clear();
    m_lastPosted = {};
}

void Session::start(Scenario scenario, Showing showing, bool playing) {
    ensureSource(scenario);
    adopt(std::move(scenario));
    // Real threads would add their own lateness to that which was recorded.
    const Clock clock = m_recording != nullptr ? Clock::Virtual : m_clock;
    begin(
        showing == Showing::WhatHappened ? makeRecordedFeed(m_scenario) : makeScenarioFeed(m_scenario, clock),
        playing);
}

void Session::startOpened(Scenario scenario, bool playing) {
    m_latestMove.reset();
    forgetFocus();
    // A file does not say how it was shown. It holds what happened if it differs in nothing from its
    // recording.
    const Showing showing = isAsRecorded(scenario) ? Showing::WhatHappened : Showing::Simulation;
    start(std::move(scenario), showing, playing);
}

void Session::open(Scenario scenario) {
    const std::optional<Instant> moment = std::exchange(scenario.moment, {});
    if (moment) m_clock = Clock::Virtual;
    startOpened(std::move(scenario), true);
    if (moment) seek(*moment);
    tell(News::Opened);
}

void Session::openExactly(Scenario scenario, bool playing) {
    m_clock = Clock::Virtual;
    startOpened(std::move(scenario), playing);
    tell(News::Opened);
}

void Session::open(std::unique_ptr<Feed> other) {
    Scenario scenario = other->scenario();
    watch(std::move(other), std::move(scenario), /*isSame=*/false);
}

void Session::watch(std::unique_ptr<Feed> live, Scenario soFar, bool isSame) {
    adopt(std::move(soFar));
    if (!isSame) forgetFocus();
    begin(std::move(live), true);
    tell(News::Opened);
}

void Session::goOnWith(Scenario whole) {
    const std::vector<Edit> edits = std::move(m_waitingEdits);
    whole.pins = m_scenario.pins;
    start(std::move(whole), Showing::WhatHappened);
    tell(News::Opened);
    if (edits.empty()) return;
    whatIf([&edits](Scenario& scenario) {
        for (const Edit& edit : edits) edit(scenario);
    });
}

void Session::extendWith(Scenario longer, bool playing) {
    const Instant now = live().now;
    const Selection selected = selection();
    longer.name = m_scenario.name;
    longer.pins = m_scenario.pins;
    start(std::move(longer), Showing::WhatHappened, false);
    skipTo(now);
    rewindTo(Instant{});  // This makes the views forget the tasks that they saw go by.
    returnToLive();
    select(selected);
    setPlaying(playing);
}

void Session::whatIf(Edit edit) {
    if (isLive()) {
        m_waitingEdits.push_back(std::move(edit));
        tell(News::RecordingWanted);
        return;
    }
    Scenario scenario = basis();
    edit(scenario);
    start(std::move(scenario), Showing::Simulation);
    tell(News::Edited);
}

void Session::movePlatform(PlatformMove move) {
    m_latestMove = move;
    whatIf([move, pool = focus()](Scenario& scenario) { makeMove(scenario, pool, move); });
}

void Session::showWhatHappened() {
    m_latestMove.reset();
    if (isLive()) {
        m_waitingEdits.clear();
        tell(News::RecordingWanted);
    } else if (m_recording != nullptr) {
        Scenario real = scenarioOf(*m_recording);
        real.name = m_scenario.name;
        real.pins = m_scenario.pins;
        start(std::move(real), Showing::WhatHappened);
    }
}

/// Nothing can be done to what really happened, so it is done to the same moment of a replay.
void Session::replayAsIs() {
    if (!showsReal()) return;
    // Skipping more tasks would hold the window up, so such a replay begins at zero.
    constexpr std::int64_t mostAtOnce = 20'000;
    const std::int64_t earlierTasks = liveWhole().tally.submitted;
    const Instant now = live().now;
    adopt(basis());
    begin(makeScenarioFeed(m_scenario, Clock::Virtual), false);
    if (earlierTasks <= mostAtOnce) skipTo(now);
    setPlaying(true);
}

void Session::restartOn(Clock clock) {
    m_clock = clock;
    if (isLive()) {
        showWhatHappened();
    } else if (canSteer()) {
        start(basis(), showing());
    }
}

void Session::restartPaused() {
    if (!canSteer() || isLive()) return;
    m_clock = Clock::Virtual;
    start(basis(), showing(), false);
}

void Session::restartWithPace(std::size_t source, Pace pace) {
    Scenario scenario = basis();
    setPace(scenario, source, pace);
    restartWith(std::move(scenario));
}

void Session::restartWith(Scenario scenario) {
    if (isLive()) {
        whatIf([scenario](Scenario& whole) {
            const Span length = whole.duration;
            whole = scenario;
            if (recordingIn(whole) != nullptr) whole.duration = length;
            readTraces(whole);
        });
        return;
    }
    start(std::move(scenario), Showing::Simulation);
    tell(News::Edited);
}

void Session::post(Change change) {
    if (!canSteer()) return;
    if (m_recording != nullptr && (isLive() || (!change.action && !change.stall))) {
        whatIf([change](Scenario& scenario) { askOfRecording(scenario, change); });
        return;
    }
    if (needsRestart(change, liveWhole().setup)) {
        whatIf([&change](Scenario& scenario) { beginWith(scenario, change); });
        return;
    }
    replayAsIs();
    const bool inOpeningBurst =
        withinInstant() && live().now <= std::chrono::milliseconds(100) && !wasPostedTo();
    if (inOpeningBurst && !change.action && !change.stall) {
        replayInstantWith(change);
        return;
    }
    m_liveChanges.push_back(change);
    // Among a few tasks, a change may set off a burst too, such as when new workers empty the queue.
    if (isSmall(m_scenario)) expectBurst();
    notePosted(feed()->steering()->post(std::move(change)));
}

/// The tasks that are shown as still to come have been decided already. To meet the change, they must come
/// again.
void Session::replayInstantWith(const Change& change) {
    const Position position = shownPosition();
    const Instant now = live().now;
    m_liveChanges.push_back(change);
    restartPaused();
    skipTo(now);
    stepTo(position);
    tell(News::Edited);
}

void Session::submit(std::size_t source, int count) {
    if (!canSteer() || isLive()) return;
    replayAsIs();
    const Setup& setup = liveWhole().setup;
    const Load& load = setup.sources.at(source);
    TaskEntry task{
        .caller = "manual", .keys = typicalTask(load.traits), .calls = entriesOf(load.calls, setup)};
    if (load.pool > 0) task.pool = setup.nodes.pool(load.pool).name;
    nameResources(task.keys, load.traits, setup);
    expectBurst();
    notePosted(feed()->steering()->post(std::move(task), count));
}

void Session::notePosted(Instant at) {
    m_lastPosted = at;
    reach(at);
    tell(News::Edited);
}

void Session::pin(Span at, std::string text) {
    at = std::clamp(at, Span{}, limit::span);
    m_scenario.pins.insert(std::ranges::upper_bound(m_scenario.pins, at, {}, &Pin::at),
                           {at, std::move(text)});
    tell(News::Pins);
    tell(News::Edited);
}

void Session::unpin(std::size_t index) {
    if (index >= m_scenario.pins.size()) return;
    m_scenario.pins.erase(m_scenario.pins.begin() + static_cast<std::ptrdiff_t>(index));
    tell(News::Pins);
    tell(News::Edited);
}

Scenario Session::basis() const {
    Scenario scenario = m_scenario;
    for (const Change& change : m_liveChanges) beginWith(scenario, change);
    return scenario;
}

Scenario Session::recorded() const {
    Scenario scenario = canSteer() && !showsReal() ? feed()->steering()->recorded() : m_scenario;
    scenario.pins = m_scenario.pins;
    const Instant length =
        std::max<Instant>(std::chrono::floor<std::chrono::microseconds>(live().now), m_lastPosted);
    if (length > Span{}) scenario.duration = std::min(length, limit::span);
    return scenario;
}

}  // namespace poolscope
