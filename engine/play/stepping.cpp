// This file has the part of Playback that moves by steps. playback.cpp moves by the clock.

#include "poolscope/play/playback.h"

namespace poolscope {

bool Playback::withinInstant() const {
    constexpr Span aFewFrames = std::chrono::milliseconds(100);
    return m_chronicle->rewound() && live().now - snapshot().now <= aFewFrames &&
           history().live().position - shownPosition() <= BurstWatch::mostEvents;
}

void Playback::show(const Step& next, std::optional<Position> from) {
    if (from != shownPosition()) {
        for (EventObserver* observer : m_observers) observer->forget();
    }
    m_chronicle->stepTo(next.end, from.value_or(next.end));
    tellMoved();
}

EventTest Playback::inSight() const {
    if (!hasMap() || onMap()) return {};
    return [pool = focus()](const Event& event) { return event.pool == pool; };
}

void Playback::stepTo(Position position) {
    setPlaying(false);
    show(history().nextStep(position + 1, Direction::Back).value_or(Step{}));
}

void Playback::step() {
    setPlaying(false);
    const Position from = shownPosition();
    if (!history().nextStep(from, Direction::Forward, inSight())) {
        returnToLive();
        if (!canPace()) return;
        const Deadline deadline = frameDeadline();
        const Instant next =
            from == 0 && live().now == Instant{} ? Instant{} : m_feed->pacing()->nextMoment();
        if (next != endless) jumpTo(std::min(next, m_state.horizon), deadline);
        collect(deadline);
    }
    if (const std::optional<Step> next = history().nextStep(from, Direction::Forward, inSight())) {
        show(*next, from);
    } else {
        tellMoved();
    }
}

void Playback::stepBack() {
    setPlaying(false);
    // If time has passed since the latest step, that one comes first.
    std::optional<Step> earlier = history().nextStep(shownPosition() + 1, Direction::Back, inSight());
    const bool isOnShow = earlier && earlier->end == shownPosition() &&
                          snapshot().now - earlier->main.at <= std::chrono::milliseconds(1);
    if (isOnShow) earlier = history().nextStep(shownPosition(), Direction::Back, inSight());
    if (shownPosition() > 0) show(earlier.value_or(Step{}));
}

void Playback::seekRefusal(Direction direction) {
    if (showRefusal(shownPosition(), direction) || direction == Direction::Back) return;
    returnToLive();
    m_state.seekingRefusal = true;
    setPlaying(true);
}

bool Playback::showRefusal(Position from, Direction direction) {
    const std::optional<Step> refusal = history().nextStep(from, direction, isRefusal);
    if (!refusal) return false;
    setPlaying(false);
    if (hasMap()) focusOn(refusal->main.pool, onMap());
    show(*refusal);
    select({taskOf(refusal->main)});
    return true;
}

void Playback::beginUnfolding(Position from) {
    const std::optional<Span> beat = m_state.bursts.beatFor(history(), from);
    const bool wanted =
        m_oneByOne && !hasMap() && m_speed <= 1 && !m_state.seekingMoment && live().now < m_state.horizon;
    if (!beat || !wanted || !playing() || !canPace()) return;
    const std::optional<Step> first = history().nextStep(from, Direction::Forward);
    if (!first) return;
    m_feed->pacing()->pause();
    m_state.untilBeat = m_state.beat = *beat;
    show(*first, from);
}

void Playback::unfold(Span elapsed) {
    m_state.untilBeat = m_state.untilBeat.value_or(Span{}) - fromSeconds(toSeconds(elapsed) * m_speed);
    if (m_state.untilBeat > Span{}) return;
    if (const std::optional<Step> next = history().nextStep(shownPosition(), Direction::Forward)) {
        m_state.untilBeat = m_state.beat;
        show(*next, shownPosition());
    } else {
        m_state.untilBeat.reset();
        m_chronicle->rewindTo(endless);
        tellMoved();
    }
    heedCue();
}

void Playback::heedCue() {
    if (!playing() || !m_state.cue || live().now < m_state.cue->at) return;
    const EventTest& test = m_state.cue->test;
    const std::optional<Step> marked = test ? history().nextStep(0, Direction::Forward, test) : std::nullopt;
    if (unfolding() && (!marked || shownPosition() < marked->end)) return;
    m_state.cue.reset();
    setPlaying(false);
    if (marked && marked->end != shownPosition()) show(*marked);
    tell(News::Cue);
}

}  // namespace poolscope
