#include "poolscope/play/playback.h"

#include <algorithm>

#include "poolscope/scenario/flow.h"
#include "poolscope/scenario/system.h"

namespace poolscope {

namespace {

using namespace std::chrono_literals;

constexpr Folds foldsForWindow{.moments = true, .eventsToRewind = 4'000'000, .lanes = true, .findings = true};

}  // namespace

Deadline frameDeadline() {
    return Deadline::clock::now() + 30ms;
}

Playback::Playback() : m_chronicle(std::make_unique<Chronicle>(Scenario{}, foldsForWindow)) {}
Playback::~Playback() = default;

void Playback::begin(std::unique_ptr<Feed> feed, bool playing) {
    m_feed = std::move(feed);
    const bool keeps = std::exchange(m_keepsFocus, true) && hasMap();
    const auto [pool, whole] =
        keeps ? std::pair(focus(), onMap()) : std::pair(NodeId{0}, opensOnMap(m_feed->scenario()));
    m_chronicle = std::make_unique<Chronicle>(m_feed->scenario(), foldsForWindow);
    m_chronicle->focusOn(pool, whole);
    m_chronicle->observeWith([this](const Event& event, const Snapshot& before) {
        if (event.pool != focus() || onMap()) return;
        for (EventObserver* observer : m_observers) observer->observe(event, before);
    });
    m_state = {.playing = playing || !canPace(), .horizon = m_feed->scenario().duration};
    const bool small = isSmall(m_feed->scenario());
    m_state.bursts = small && showsReal() ? BurstWatch::ofSmallRecording() : BurstWatch(small);
    m_selection = {};
    m_feed->start(m_chronicle->sink());
    announce();
    if (playing) jumpTo(Instant{}, frameDeadline());
}

void Playback::announce() {
    if (!m_feed) return;
    for (const News news : {News::Started, News::Focus, News::Setup, News::Transport, News::Findings,
                            News::Pins, News::Inspection})
        tell(news);
}

void Playback::seek(Instant moment) {
    m_state.seekingMoment = true;
    m_state.horizon = moment;
}

void Playback::jumpTo(Instant target, Deadline deadline) {
    target = std::max(target, m_state.unfinishedJump.value_or(target));
    const bool arrived = !canPace() || m_feed->pacing()->jumpTo(target, deadline);
    m_state.unfinishedJump = arrived ? std::nullopt : std::optional(target);
}

void Playback::frame(Span elapsed) {
    if (!m_feed) return;
    if (unfolding()) {
        unfold(elapsed);
        return;
    }
    const Deadline deadline = frameDeadline();
    bool keptUp = true;
    if (m_state.unfinishedJump) {
        jumpTo(*m_state.unfinishedJump, deadline);
        keptUp = !m_state.unfinishedJump;
    } else if (playing() && canPace()) {
        const bool hurries = m_state.seekingMoment;
        const Instant horizon = std::min(m_state.horizon, m_state.cue ? m_state.cue->at : endless);
        keptUp =
            m_feed->pacing()->play(hurries ? horizon : elapsed, hurries ? 1 : m_speed, horizon, deadline);
    }
    noteLag(keptUp, elapsed);
    collect(deadline);
}

void Playback::noteLag(bool keptUp, Span elapsed) {
    // A pause does not clear the lag of real threads, since the figures that they gave stay distorted.
    if (playing() || !distorted())
        m_state.laggingFor = std::clamp<Span>(m_state.laggingFor + (keptUp ? -elapsed : elapsed), 0s, 1s);
    if (m_state.laggingFor != (lagging() ? 0s : 1s)) return;
    m_state.lagging = !lagging();
    tell(News::Transport);
    if (!distorted() || m_state.distortedSince) return;
    m_state.distortedSince = std::max(live().now - fromSeconds(m_speed), Instant{});
    tell(News::Distorted);
}

void Playback::collect(Deadline deadline) {
    m_chronicle->advanceTo(m_feed->flush(deadline));
    const Position before = std::exchange(m_state.collected, history().live().position);
    const Chronicle::News news = m_chronicle->takeNews();
    if (news.findings) tell(News::Findings);
    if (news.followedTask) tell(News::Inspection);
    if (news.refusal) {
        const bool first = !std::exchange(m_state.refusedYet, true);
        if (std::exchange(m_state.seekingRefusal, false) || (first && m_pauseOnFirstRefusal))
            showRefusal(before, Direction::Forward);
    }
    if (news.setup) tell(News::Setup);

    beginUnfolding(before);
    heedCue();

    if (live().now >= m_state.horizon) {
        // A scenario's duration only pauses the window.
        const Span duration = m_feed->scenario().duration;
        const bool goesOn = m_feed->steering() != nullptr;
        m_state.horizon = (std::exchange(m_state.seekingMoment, false) && live().now < duration) || !goesOn
                              ? duration
                              : endless;
        if (playing() || goesOn) setPlaying(false);
    }
    if (!halted() && m_feed->limitReached() != Limit::None) {
        m_state.limit = m_feed->limitReached();
        setPlaying(false);
        tell(News::Limit);
    }
}

void Playback::setPlaying(bool playing) {
    const bool unfolds = playing && m_oneByOne && canPace() && withinInstant();
    m_state.untilBeat = unfolds ? std::optional(Span{}) : std::nullopt;
    if (playing && !unfolds) returnToLive();
    if (!canPace()) return;
    m_state.playing = playing && !halted();
    m_state.seekingRefusal &= m_state.playing;
    if (!m_state.playing) m_feed->pacing()->pause();
    tell(News::Transport);
}

void Playback::setSpeed(double speed) {
    m_speed = speed;
    tell(News::Transport);
}

void Playback::rewindTo(Instant instant) {
    if (instant >= live().now && !m_chronicle->rewound()) return;
    if (instant < live().now) setPlaying(false);
    m_state.untilBeat.reset();
    for (EventObserver* observer : m_observers) observer->forget();
    m_chronicle->rewindTo(instant);
    tellMoved();
}

void Playback::tellMoved() {
    for (const News news : {News::Transport, News::Findings, News::Inspection}) tell(news);
}

void Playback::skipTo(Instant target) {
    returnToLive();
    setPlaying(false);
    if (live().now <= target) jumpTo(target, noDeadline);
    collect(noDeadline);
}

void Playback::reach(Instant posted) {
    returnToLive();
    const Deadline deadline = frameDeadline();
    if (!playing() || clock() == Clock::Virtual) jumpTo(posted, deadline);
    collect(deadline);
}

void Playback::focusOn(NodeId pool, bool onMap) {
    m_chronicle->focusOn(pool, onMap);
    for (EventObserver* observer : m_observers) observer->forget();
    if (m_selection.task == noTask) m_selection = {};
    for (const News news : {News::Focus, News::Setup, News::Transport, News::Inspection}) tell(news);
}

void Playback::select(const Selection& selection) {
    m_selection = selection;
    m_chronicle->follow(selection.task);
    tell(News::Inspection);
}

}  // namespace poolscope
