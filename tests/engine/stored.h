#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "poolscope/events/feed.h"
#include "poolscope/run/scenario_feed.h"

namespace poolscope::test {

/// A whole stream, which needs nothing of whatever made it. It ends at its scenario's duration.
struct StoredStream {
    Scenario scenario;
    std::vector<Announcement> announced;
    std::vector<Event> events;

    void add(const Batch& batch) {
        announced.insert(announced.end(), batch.announced.begin(), batch.announced.end());
        events.insert(events.end(), batch.events.begin(), batch.events.end());
    }
};

class StoredFeed final : public Feed, Pacing {
public:
    explicit StoredFeed(StoredStream stream) : m_stream(std::move(stream)), m_rest(m_stream.events) {}

    const Scenario& scenario() const override { return m_stream.scenario; }
    Clock clock() const override { return Clock::Virtual; }
    Pacing* pacing() override { return this; }

    void start(EventSink sink) override {
        m_sink = std::move(sink);
        m_sink({m_stream.announced});
    }

    Instant flush(Deadline deadline) override {
        constexpr std::size_t atOnce = 4096;
        while (!m_rest.empty() && m_rest.front().at <= m_now) {
            const std::span<const Event> next = m_rest.first(std::min(atOnce, m_rest.size()));
            const std::span<const Event> due(next.begin(),
                                             std::ranges::upper_bound(next, m_now, {}, &Event::at));
            m_rest = m_rest.subspan(due.size());
            m_sink({.events = due});
            if (due.size() == atOnce && Deadline::clock::now() > deadline) return due.back().at;
        }
        return m_now;
    }

private:
    bool play(Span elapsed, double speed, Instant horizon, Deadline deadline) override {
        return jumpTo(std::min(after(m_now, fromSeconds(toSeconds(elapsed) * speed)), horizon), deadline);
    }

    void pause() override {}

    bool jumpTo(Instant target, Deadline /*deadline*/) override {
        m_now = std::max(m_now, std::min(target, m_stream.scenario.duration));
        return true;
    }

    Instant nextMoment() const override { return m_rest.empty() ? endless : m_rest.front().at; }

    StoredStream m_stream;
    std::span<const Event> m_rest;
    EventSink m_sink;
    Instant m_now{};
};

/// Returns a feed that can be paced, but not steered.
inline std::unique_ptr<Feed> makeStoredFeed(StoredStream stream) {
    return std::make_unique<StoredFeed>(std::move(stream));
}

/// The whole stream of a scenario that has a duration. The run that made it is gone.
inline StoredStream storedStreamOf(const Scenario& scenario) {
    StoredStream stream{scenario};
    const std::unique_ptr<Feed> feed = makeScenarioFeed(scenario, Clock::Virtual);
    feed->start(std::bind_front(&StoredStream::add, &stream));
    feed->pacing()->jumpTo(scenario.duration, noDeadline);
    feed->flush(noDeadline);
    return stream;
}

}  // namespace poolscope::test
