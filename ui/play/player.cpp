#include "poolscope/ui/play/player.h"

#include <utility>

#include "poolscope/scenario/edits.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

using namespace std::chrono_literals;

/// The load controls need a source to act on.
void ensureSource(Scenario& scenario) {
    if (!scenario.sources.empty()) return;
    const auto work = scenario.tasks.empty() ? std::nullopt : scenario.tasks.front().keys.work;
    scenario.sources.push_back(
        {.name = "load", .load = {.rate = 0, .task = {.work = work.value_or(Distribution::fixed(1s))}}});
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

Player::Player() = default;
Player::~Player() = default;

void Player::adopt(Scenario scenario) {
    if (m_run) emit leaving();
    ensureSource(scenario);
    std::ranges::stable_sort(scenario.pins, {}, &Pin::at);
    m_scenario = std::move(scenario);
    m_liveChanges.clear();
}

void Player::open(Scenario scenario) {
    const std::optional<Instant> moment = std::exchange(scenario.moment, {});
    if (moment) m_clock = Clock::Virtual;
    adopt(std::move(scenario));
    start();
    m_seeking = moment.has_value();
    if (moment) m_horizon = *moment;
    emit opened();
}

void Player::openExactly(Scenario scenario, bool playing) {
    adopt(std::move(scenario));
    m_clock = Clock::Virtual;
    start(playing);
    emit opened();
}

void Player::restart() {
    adopt(basis());
    start();
}

void Player::restartOn(Clock clock) {
    m_clock = clock;
    restart();
}

void Player::restartWithPace(std::size_t source, Pace pace) {
    Scenario scenario = basis();
    setPace(scenario, source, pace);
    restartWith(std::move(scenario));
}

void Player::restartWith(Scenario scenario) {
    adopt(std::move(scenario));
    start();
    emit edited();
}

Scenario Player::basis() const {
    Scenario scenario = m_scenario;
    for (const Change& change : m_liveChanges) beginWith(scenario, change);
    return scenario;
}

void Player::pin(Span at, std::string text) {
    at = std::clamp(at, Span{}, limit::span);
    m_scenario.pins.insert(std::ranges::upper_bound(m_scenario.pins, at, {}, &Pin::at),
                           {at, std::move(text)});
    emit pinsChanged();
    emit edited();
}

void Player::unpin(std::size_t index) {
    if (index >= m_scenario.pins.size()) return;
    m_scenario.pins.erase(m_scenario.pins.begin() + static_cast<std::ptrdiff_t>(index));
    emit pinsChanged();
    emit edited();
}

void Player::start(bool playing) {
    m_run.reset();
    m_history = History(m_scenario);
    m_rewound.reset();
    m_lanes = {};
    m_changes.clear();
    m_examiner = Examiner(m_scenario);
    m_diagnosis = {};
    m_selection = {};
    m_soughtRefusal.reset();
    m_refusedYet = m_seekingRefusal = false;
    m_horizon = m_scenario.duration;
    m_lastPosted = {};
    m_halted = m_seeking = m_lagging = m_distortedYet = false;
    m_laggingFor = {};
    m_playing = playing;
    m_transport = makeTransport(m_clock);
    m_run = std::make_unique<Run>(m_transport->runtime(), m_scenario, std::bind_front(&Player::take, this),
                                  m_transport->delivery());
    announce();
    if (playing) m_transport->begin();
}

void Player::announce() {
    if (!m_run) return;
    emit started();
    emit setupChanged();
    emit transportChanged();
    emit findingsChanged();
    emit pinsChanged();
    emit inspectionChanged();
}

void Player::take(std::span<const RunEvent> events) {
    for (const RunEvent& event : events) {
        for (RunObserver* observer : m_observers) observer->observe(event, live());
        m_history.add(event);
        m_lanes.add(event, live());
        // Here too, since one frame may cover minutes.
        if (event.at > m_examiner.evidence().at) m_findingsAreNew |= m_diagnosis.lookAt(m_examiner);
        m_examiner.add(event);
        m_storyIsNew |= m_selection.task != noTask && taskOf(event) == m_selection.task;
        if (const auto* applied = std::get_if<event::ChangeApplied>(&event.what)) {
            m_changes.push_back({event.at, applied->change});
            m_setupIsNew = true;
        } else if (isRefusal(event)) {
            const bool first = !std::exchange(m_refusedYet, true);
            if (std::exchange(m_seekingRefusal, false) || (first && m_pauseOnFirstRefusal))
                m_soughtRefusal = event;
        }
    }
    m_transport->noteProgress();
}

void Player::frame(Span elapsed) {
    if (!m_run) return;
    const bool keptUp =
        !m_playing || m_transport->play(m_seeking ? m_horizon : elapsed, m_seeking ? 1 : m_speed, m_horizon);
    // Pausing does not make true the figures that late threads gave.
    if (m_playing || !distorted())
        m_laggingFor = std::clamp<Span>(m_laggingFor + (keptUp ? -elapsed : elapsed), 0s, 1s);
    if (m_laggingFor == (m_lagging ? 0s : 1s)) {
        m_lagging = !m_lagging;
        emit transportChanged();
        if (distorted() && !std::exchange(m_distortedYet, true)) emit becameDistorted();
    }
    collect();
    emit advanced(elapsed);
}

void Player::collect() {
    m_history.advanceTo(m_run->flush());
    m_lanes.forgetBefore(m_history.reach());
    m_examiner.advanceTo(live().now);
    m_findingsAreNew |= m_diagnosis.lookAt(m_examiner);
    if (std::exchange(m_findingsAreNew, false)) emit findingsChanged();
    if (std::exchange(m_storyIsNew, false)) emit inspectionChanged();
    if (const auto refusal = std::exchange(m_soughtRefusal, {})) showRefusal(*refusal);
    if (std::exchange(m_setupIsNew, false)) emit setupChanged();
    if (live().now >= m_horizon) {
        // A scenario's duration only pauses the window.
        m_horizon = std::exchange(m_seeking, false) && live().now < m_scenario.duration ? m_scenario.duration
                                                                                        : endless;
        setPlaying(false);
    }
    if (const Limit limit = m_run->limitReached(); limit != Limit::None && !m_halted) {
        m_halted = true;
        setPlaying(false);
        emit limitReached(
            messageOf(limitWarning(limit, m_transport->runtime().threading(), live().now).text) + ' ' +
            Words::tr("Restart to change the settings."));
    }
}

void Player::setPlaying(bool playing) {
    if (playing) returnToLive();
    m_playing = playing && !m_halted;
    m_seekingRefusal &= m_playing;
    if (!m_playing) m_transport->pause();
    emit transportChanged();
}

void Player::setSpeed(double speed) {
    m_speed = speed;
    emit transportChanged();
}

void Player::rewindTo(Instant instant) {
    if (instant < live().now) {
        setPlaying(false);
        m_rewound = m_history.at(instant);
    } else if (!std::exchange(m_rewound, {})) {
        return;
    }
    emit transportChanged();
    emit inspectionChanged();
}

/// On real threads, what is one step to the eye is spread over a short while.
Span Player::grain() const {
    return m_clock == Clock::Real ? fromSeconds(1e-3 * std::max(m_speed, 1.0)) : Span{};
}

void Player::stepBack() {
    if (const auto earlier = m_history.nextEvent(snapshot().now - grain() * 2, Direction::Back))
        rewindTo(*earlier);
}

void Player::seekRefusal(Direction direction) {
    const Instant from = snapshot().now - (direction == Direction::Back ? grain() : Span{});
    if (const auto refusal = m_history.nextRefusal(from, direction)) {
        showRefusal(*refusal);
    } else if (direction == Direction::Forward) {
        m_seekingRefusal = true;
        setPlaying(true);
    }
}

void Player::showRefusal(const RunEvent& refusal) {
    setPlaying(false);
    rewindTo(refusal.at + grain());
    select({taskOf(refusal)});
}

void Player::select(const Selection& selection) {
    m_selection = selection;
    emit inspectionChanged();
}

void Player::step() {
    if (rewound()) {
        rewindTo(after(m_history.nextEvent(snapshot().now, Direction::Forward).value_or(endless), grain()));
        return;
    }
    setPlaying(false);
    const Instant next = m_transport->runtime().nextTimer();
    if (next != endless) m_transport->jumpTo(std::min(next, m_horizon));
    collect();
    emit transportChanged();
}

void Player::skipTo(Instant target) {
    returnToLive();
    setPlaying(false);
    if (live().now <= target) m_transport->jumpTo(target);
    collect();
}

void Player::post(Change change) {
    m_liveChanges.push_back(change);
    reach(m_run->post(std::move(change)));
}

void Player::submit(std::size_t source, int count) {
    const Traits& traits = live().setup.sources.at(source).traits;
    reach(m_run->post({.caller = "manual", .keys = typicalTask(traits)}, count));
}

/// What was posted takes effect at once, even while the run is paused.
void Player::reach(Instant posted) {
    returnToLive();
    m_lastPosted = posted;
    if (!m_playing || m_clock == Clock::Virtual) m_transport->jumpTo(posted);
    collect();
    emit edited();
}

Scenario Player::recorded() const {
    Scenario scenario = m_run->recorded();
    scenario.pins = m_scenario.pins;
    const Instant length =
        std::max<Instant>(std::chrono::floor<std::chrono::microseconds>(live().now), m_lastPosted);
    if (length > Span{}) scenario.duration = std::min(length, limit::span);
    return scenario;
}

}  // namespace poolscope::ui
