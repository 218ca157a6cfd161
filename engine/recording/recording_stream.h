#pragma once

#include "poolscope/events/feed.h"
#include "poolscope/recording/event_reconstructor.h"
#include "poolscope/recording/read_ahead.h"
#include "poolscope/recording/recording.h"

namespace poolscope {

/// Gives a recording's events as a stream. It reads ahead, so that an event can say how long some work will
/// take.
class RecordingStream : private RecordingListener {
public:
    /// It reads no further than `bytes`, which may be `RecordReader::growing`.
    RecordingStream(const Recording& recording, std::uint64_t bytes);

    /// Hands over the events up to `until`, and returns the time up to which those are complete.
    Instant tell(Instant until, const EventSink& sink, Deadline deadline);

    /// Reads one more record. Returns false if there is none, for now.
    bool readOn();

    /// Puts a change into the stream, at the time that has been read up to.
    void addChange(Change change);

    /// Puts into the stream, at the same time, what the last seconds have shown of the pools, and returns
    /// that.
    std::shared_ptr<const Observations> addObservations();

    Instant readUpTo() const { return m_reconstructor.now(); }
    Instant nextEvent() const { return m_front == m_ahead.size() ? endless : m_ahead[m_front].at; }
    const Outline& outline() const { return m_outline; }
    bool hasNewLoad() const { return m_hasNewLoad; }
    bool hasNewPool() const { return m_reconstructor.metUnknownPool(); }

private:
    void hear(int pool, const PoolEvent& event) override;
    void hearOfConnections(int set, const PoolEvent& event) override;
    void poolChanged(int pool, const RealSettings& before, const RealSettings& now) override;
    void connectionsChanged(int set, const ObjectPoolSettings& now) override;
    void callerJoined(ThreadId thread, int source, int number) override;
    void sent(const RealTask& task) override;
    void beginsWork(ThreadId thread) override;
    void stopsWork(ThreadId thread) override;
    void callBegan(ThreadId thread, const CallFacts& call) override;
    void callEnded(ThreadId thread, const CallFacts& call, CallOutcome outcome) override;

    void add(const auto& what, int pool = 0, int set = 0) {
        const auto pools = static_cast<NodeId>(m_recording->pools.size());
        m_ahead.emplace_back(m_reconstructor.now(), what, false, static_cast<std::int16_t>(pool),
                             static_cast<std::int16_t>(pools + set));
    }
    void addPoolEvent(const PoolEvent& event, int pool, int set);
    void hearOfVirtualThreads(int pool, const PoolEvent& event);
    CatalogueIndex announce(Announcement announcement);
    bool frontIsReady() const;

    std::shared_ptr<const Recording> m_recording;
    std::unique_ptr<ReadAhead> m_reader;
    Outline m_outline;
    EventReconstructor m_reconstructor;
    std::vector<Event> m_ahead;  // Those before `m_front` are due, or have been handed over.
    std::size_t m_front = 0;
    std::int64_t m_erased = 0;
    bool m_hasNewLoad = false;
    /// Each thread that is working has the position of its `Working` event here, which still lacks a length.
    tsl::robin_map<ThreadId, std::int64_t> m_working;
    std::vector<Announcement> m_announced;
    CatalogueIndex m_announcements = 0;
    std::map<const CallFacts*, CatalogueIndex> m_names;
};

}  // namespace poolscope
