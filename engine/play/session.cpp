#include "poolscope/play/session.h"

#include <algorithm>

#include "poolscope/run/scenario_feed.h"
#include "poolscope/scenario/edits.h"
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
    if (traits.connections > 0) keys.connections = traits.connections;
    if (traits.leaks >= 1) keys.leaks = 1;
    if (traits.fails >= 1) keys.fails = 1;
    if (traits.priority != 0) keys.priority = traits.priority;
    if (traits.children > 0) keys.children = traits.children;
    return keys;
}

}  // namespace

void Session::adopt(Scenario scenario) {
    if (feed() != nullptr) tell(News::Leaving);
    std::ranges::stable_sort(scenario.pins, {}, &Pin::at);
    m_scenario = std::move(scenario);
    m_liveChanges.clear();
    m_lastPosted = {};
}

void Session::start(Scenario scenario, bool playing) {
    ensureSource(scenario);
    adopt(std::move(scenario));
    begin(makeScenarioFeed(m_scenario, m_clock), playing);
}

void Session::open(Scenario scenario) {
    const std::optional<Instant> moment = std::exchange(scenario.moment, {});
    if (moment) m_clock = Clock::Virtual;
    forgetFocus();
    start(std::move(scenario));
    if (moment) seek(*moment);
    tell(News::Opened);
}

void Session::openExactly(Scenario scenario, bool playing) {
    m_clock = Clock::Virtual;
    forgetFocus();
    start(std::move(scenario), playing);
    tell(News::Opened);
}

void Session::open(std::unique_ptr<Feed> other) {
    adopt(other->scenario());
    forgetFocus();
    begin(std::move(other), true);
    tell(News::Opened);
}

void Session::restartOn(Clock clock) {
    m_clock = clock;
    if (canSteer()) start(basis());
}

void Session::restartPaused() {
    if (canSteer()) start(basis(), false);
}

void Session::restartWithPace(std::size_t source, Pace pace) {
    Scenario scenario = basis();
    setPace(scenario, source, pace);
    restartWith(std::move(scenario));
}

void Session::restartWith(Scenario scenario) {
    start(std::move(scenario));
    tell(News::Edited);
}

void Session::post(Change change) {
    if (!canSteer()) return;
    const bool inOpeningBurst =
        withinInstant() && live().now <= std::chrono::milliseconds(100) && !wasPostedTo();
    if (inOpeningBurst && !change.action && !change.stall) {
        replayInstantWith(change);
        return;
    }
    m_liveChanges.push_back(change);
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
    if (!canSteer()) return;
    const Setup& setup = liveWhole().setup;
    const Load& load = setup.sources.at(source);
    TaskEntry task{
        .caller = "manual", .keys = typicalTask(load.traits), .calls = entriesOf(load.calls, setup)};
    if (load.pool > 0) task.pool = poolAt(setup, load.pool).name;
    if (task.keys.connections && load.traits.connectionSet > 0)
        task.keys.connectionSet = connectionsAt(setup, load.traits.connectionSet).name;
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
    Scenario scenario = canSteer() ? feed()->steering()->recorded() : m_scenario;
    scenario.pins = m_scenario.pins;
    const Instant length =
        std::max<Instant>(std::chrono::floor<std::chrono::microseconds>(live().now), m_lastPosted);
    if (length > Span{}) scenario.duration = std::min(length, limit::span);
    return scenario;
}

}  // namespace poolscope
