#include "poolscope/recording/recorded_feed.h"

#include <cmath>

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/recording/recording_stream.h"
#include "poolscope/scenario/edits.h"
#include "poolscope/scenario/system.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;

class RecordedFeed final : public Feed, Pacing {
public:
    RecordedFeed(Scenario scenario, const Recording& recording)
        : m_scenario(std::move(scenario)), m_stream(recording, recording.bytes) {
        m_scenario.duration = std::min(m_scenario.duration, recording.length);
    }

    const Scenario& scenario() const override { return m_scenario; }
    Clock clock() const override { return Clock::Virtual; }
    bool isReal() const override { return true; }
    Pacing* pacing() override { return this; }
    void start(EventSink sink) override { m_sink = std::move(sink); }
    Instant flush(Deadline deadline) override { return m_told = m_stream.tell(m_now, m_sink, deadline); }

private:
    bool play(Span elapsed, double speed, Instant horizon, Deadline deadline) override {
        const bool keptUp = m_told == m_now;
        m_now = m_told;
        jumpTo(std::min(after(m_now, fromSeconds(toSeconds(elapsed) * speed)), horizon), deadline);
        return keptUp;
    }
    void pause() override { m_now = m_told; }
    bool jumpTo(Instant target, Deadline /*deadline*/) override {
        m_now = std::max(m_now, std::min(target, m_scenario.duration));
        return true;
    }
    Instant nextMoment() const override {
        return m_now < m_scenario.duration
                   ? std::min(m_stream.nextEvent(), std::max(m_stream.readUpTo(), m_now + 1ms))
                   : endless;
    }

    Scenario m_scenario;
    RecordingStream m_stream;
    EventSink m_sink;
    Instant m_now{};
    Instant m_told{};
};

/// A trace would end where the reading did. So its sources have a rate and a work, which follow what is
/// measured.
Scenario asItGoesOn(const Recording& soFar) {
    Scenario scenario = scenarioOf(soFar);
    scenario.changes.clear();
    scenario.duration = endless;
    scenario.observed = {soFar.shared_from_this(), &soFar.observations};
    for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
        setPace(scenario, index, Pace::Rate);
        SourceEntry& source = scenario.sources[index];
        const double rate =
            static_cast<double>(soFar.traces[index].requests.size()) /
            std::max(toSeconds(soFar.topology.last - soFar.topology.origin - source.start), 1.0);
        source.load.rate = std::round(rate * 10) / 10;
    }
    return scenario;
}

/// Tells the stream when a source's rate or work has moved by more than chance would explain.
class LoadMeter {
public:
    LoadMeter(const Scenario& scenario, const Outline& outline) : m_before(outline.sources) {
        for (const SourceEntry& source : scenario.sources) m_rates.push_back(source.load.rate.value_or(0));
        for (const SourceFacts& source : outline.sources) {
            for (const CallFacts& call : source.calls)
                m_work[{source.name(), call.name}] = workForEach(call, {}, source.calls.front().done);
        }
    }

    void lookAt(RecordingStream& story) {
        const double seconds = toSeconds(story.readUpTo() - m_since);
        if (seconds < 4 || story.hasNewLoad()) return;
        for (std::size_t index = 0; index < m_rates.size(); ++index) {
            const SourceFacts& source = story.outline().sources[index];
            const auto asked =
                static_cast<double>(source.calls.front().asked - m_before[index].calls.front().asked);
            if (const double expected = m_rates[index] * seconds;
                std::abs(asked - expected) > std::max(4 * std::sqrt(expected), expected / 5))
                story.addChange({.source = source.name(),
                                 .load = {.rate = m_rates[index] = std::round(asked / seconds * 10) / 10},
                                 .isMeasured = true});
            lookAtWork(story, source, m_before[index]);
        }
        m_before = story.outline().sources;
        m_since = story.readUpTo();
    }

private:
    static double workForEach(const CallFacts& call, const CallFacts& before, std::int64_t requests) {
        return (call.workSeconds - before.workSeconds) /
               static_cast<double>(std::max<std::int64_t>(requests, 1));
    }

    void lookAtWork(RecordingStream& story, const SourceFacts& source, const SourceFacts& before) {
        const std::int64_t done = source.calls.front().done - before.calls.front().done;
        for (std::size_t id = 0; id < source.calls.size() && done > 0; ++id) {
            const double work = workForEach(source.calls[id], before.calls[id], done);
            double& told = m_work[{source.name(), source.calls[id].name}];
            const double byChance =
                std::max(told, work) * std::min(0.15 + 3 / std::sqrt(static_cast<double>(done)), 0.8);
            if (std::abs(work - told) < std::max(byChance, 0.002)) continue;
            told = work;
            const Distribution drawn{Shape::Exponential,
                                     std::chrono::round<std::chrono::microseconds>(fromSeconds(work))};
            story.addChange({.source = source.name(),
                             .load = {.task = {.work = drawn}},
                             .call = id > 0 ? std::optional(source.calls[id].name) : std::nullopt,
                             .isMeasured = true});
        }
    }

    std::deque<SourceFacts> m_before;
    std::vector<double> m_rates;
    std::map<std::pair<std::string, std::string>, double> m_work;
    Instant m_since{};
};

class FollowingFeed final : public LiveFeed {
public:
    explicit FollowingFeed(const Recording& soFar)
        : m_scenario(asItGoesOn(soFar)),
          m_stream(soFar, RecordReader::growing),
          m_meter(m_scenario, soFar.outline),
          m_readAtStart(soFar.topology.last - soFar.topology.origin),
          m_hasRoom(soFar.topology.poolsLeftOut == 0) {}

    const Scenario& scenario() const override { return m_scenario; }
    Clock clock() const override { return Clock::Real; }
    bool isReal() const override { return true; }
    void start(EventSink sink) override { m_sink = std::move(sink); }
    bool isOutgrown() const override {
        return m_stream.hasNewLoad() || (m_stream.hasNewPool() && m_hasRoom) || m_lacksMap;
    }

    /// It stays a little behind, so that it moves smoothly and knows how long most work will take.
    Instant flush(Deadline deadline) override {
        constexpr Span behind = 700ms;
        const Instant now =
            std::max<Instant>(m_readAtStart + (Deadline::clock::now() - m_started) - behind, m_told);
        do {
            const Instant next = std::min(m_told + behind, now);
            while (m_stream.readUpTo() < next + behind && m_stream.readOn()) look();
            const Instant before =
                std::exchange(m_told, m_stream.tell(std::min(next, m_stream.readUpTo()), m_sink, deadline));
            if (m_told == before) break;
        } while (m_told < now && Deadline::clock::now() < deadline);
        return m_told;
    }

private:
    void look() {
        constexpr Span leastBetweenReadings = 5s;  // The whole recording may not show such a wait yet.
        m_meter.lookAt(m_stream);
        if (m_stream.readUpTo() - m_observedAt < 500ms || m_stream.hasNewLoad()) return;
        m_observedAt = m_stream.readUpTo();
        m_lacksMap |= m_stream.addObservations()->hasWaitsToDraw() && !isSystem(m_scenario) &&
                      m_observedAt > m_readAtStart + leastBetweenReadings;
    }

    Scenario m_scenario;
    RecordingStream m_stream;
    LoadMeter m_meter;
    Instant m_observedAt{};
    Instant m_readAtStart;
    bool m_hasRoom;
    bool m_lacksMap = false;
    Deadline m_started = Deadline::clock::now();
    EventSink m_sink;
    Instant m_told{};
};

}  // namespace

std::unique_ptr<Feed> makeRecordedFeed(Scenario scenario) {
    const Recording& recording = *recordingIn(scenario);
    return std::make_unique<RecordedFeed>(std::move(scenario), recording);
}

Instant tellWhatHappened(const Scenario& scenario, const EventSink& sink, const std::stop_token& stop) {
    const std::unique_ptr<Feed> feed = makeRecordedFeed(scenario);
    const Instant end = feed->scenario().duration;
    feed->start(sink);
    feed->pacing()->jumpTo(end, noDeadline);
    while (feed->flush(Deadline::clock::now() + 50ms) < end && !stop.stop_requested()) {
    }
    return end;
}

std::unique_ptr<LiveFeed> makeLiveFeed(const Recording& soFar) {
    return std::make_unique<FollowingFeed>(soFar);
}

}  // namespace poolscope
