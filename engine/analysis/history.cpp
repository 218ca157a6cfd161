#include "poolscope/analysis/history.h"

namespace poolscope {
namespace {

/// Folding this many again takes about a millisecond.
constexpr std::size_t eventsInChapter = 16'384;

/// About how many events would take the same memory.
std::size_t weightOf(const Moment& moment) {
    const Snapshot& snapshot = moment.snapshot;
    constexpr std::size_t trendWeight = 8000;
    return trendWeight + snapshot.queue.size() + snapshot.cancelledInQueue.size() +
           snapshot.deferred.size() / 4 + snapshot.threads.size() * 6;
}

}  // namespace

History::History(const Scenario& scenario, const Catalogue& catalogue, std::size_t mostEvents)
    : m_catalogue(catalogue), m_live{Snapshot(scenario)}, m_mostEvents(mostEvents) {
    m_chapters.push_back({m_live});
}

void History::add(const Event& event) {
    if (m_mostEvents > 0) keep(event);
    m_live.add(event, m_catalogue);
}

void History::keep(const Event& event) {
    // A long queue makes a checkpoint costly, so it also makes them rarer.
    const std::size_t length = m_chapters.back().events.size();
    if (length >= eventsInChapter && (length >= weightOf(m_live) || length >= m_mostEvents / 2)) {
        m_kept += m_chapters.emplace_back(Chapter{m_live, {}, weightOf(m_live)}).weight;
        while (m_kept > m_mostEvents && m_chapters.size() > 1) {
            m_kept -= m_chapters.front().events.size() + m_chapters.front().weight;
            m_chapters.pop_front();
            m_whole = false;
        }
    }
    m_chapters.back().events.push_back(event);
    ++m_kept;
}

Instant History::reach() const {
    return m_whole ? Instant{} : m_chapters.front().opening.snapshot.now;
}

Moment History::at(Instant instant) const {
    instant = std::clamp(instant, reach(), m_live.snapshot.now);
    const auto opens = [](const Chapter& chapter) { return chapter.opening.snapshot.now; };
    const Chapter& chapter = *std::prev(std::ranges::upper_bound(m_chapters, instant, {}, opens));
    Moment moment = chapter.opening;
    for (const Event& event : chapter.events) {
        if (event.at > instant) break;
        moment.add(event, m_catalogue);
    }
    moment.advanceTo(instant);
    return moment;
}

template <class Predicate>
std::optional<Event> History::find(Instant from, Direction direction, Predicate matches) const {
    const auto count = std::ssize(m_chapters);
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        if (direction == Direction::Forward) {
            const std::vector<Event>& events = m_chapters[index].events;
            const auto found =
                std::find_if(std::ranges::upper_bound(events, from, {}, &Event::at), events.end(), matches);
            if (found != events.end()) return *found;
        } else {
            const std::vector<Event>& events = m_chapters[count - 1 - index].events;
            const auto before =
                std::make_reverse_iterator(std::ranges::lower_bound(events, from, {}, &Event::at));
            const auto found = std::find_if(before, events.rend(), matches);
            if (found != events.rend()) return *found;
        }
    }
    return std::nullopt;
}

std::optional<Instant> History::nextEvent(Instant from, Direction direction) const {
    const std::optional<Event> found = find(from, direction, [](const Event&) { return true; });
    return found ? std::optional(found->at) : std::nullopt;
}

std::optional<Event> History::nextRefusal(Instant from, Direction direction) const {
    return find(from, direction, isRefusal);
}

std::vector<StoryStep> History::storyOf(TaskId task) const {
    std::vector<StoryStep> story;
    const auto concerns = [task](const Event& event) { return taskOf(event) == task; };
    for (const Chapter& chapter : m_chapters) {
        if (std::ranges::none_of(chapter.events, concerns)) continue;
        Snapshot snapshot = chapter.opening.snapshot;
        for (const Event& event : chapter.events) {
            snapshot.add(event, m_catalogue);
            if (!concerns(event)) continue;
            const ThreadState* thread = nullptr;
            if (const auto* sent = std::get_if<event::Sent>(&event.what))
                thread = snapshot.thread(sent->thread);
            if (const auto* started = std::get_if<event::Started>(&event.what))
                thread = snapshot.thread(started->thread);
            story.push_back(
                {event, snapshot.setup.pool, thread != nullptr ? std::optional(*thread) : std::nullopt});
        }
    }
    return story;
}

}  // namespace poolscope
