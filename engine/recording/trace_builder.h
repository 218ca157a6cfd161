#pragma once

#include <random>

#include "poolscope/recording/event_reconstructor.h"
#include "poolscope/recording/recording.h"
#include "poolscope/recording/turns.h"
#include "poolscope/trace/queueing.h"

namespace poolscope {

/// Listens to the reconstructed tasks, and keeps the arrival and the script of each.
class TraceBuilder : private RecordingListener {
public:
    explicit TraceBuilder(Recording& recording) : m_recording(recording) {
        recording.pools.resize(m_samples.size());
    }

    void add(const Record& record) { m_reconstructor.add(record); }
    void finish();

private:
    /// One thread sent these requests back to back, after a policy had held it.
    struct CatchingUp {
        Instant since = endless;
        int pool = 0;
        std::vector<std::pair<int, std::uint32_t>> requests;  // Each is a source, and a place in its trace.
        // The thread has been behind for so long, with only brief pauses, up to that moment.
        Span behindFor{};
        Instant behindUntil{};
    };
    /// This is an even sample of a pool's whole tasks.
    struct Sample {
        Service service;
        std::vector<Request> requests;
        std::vector<Span> wakeUps;
        std::int64_t seen = 0;
        std::chrono::duration<double, Span::period> held{};
        Span longestHeld{};
        int workers = 0;
        std::vector<Stay> firstStays;  // These are not sampled, since their intervals matter.
    };
    struct Loans {
        std::map<int, Instant> since;  // The keys are slots.
        std::vector<Stay> firstStays;
    };
    struct CallNotes {
        std::vector<Script> partial;
        Span partialWork{};
        Instant lastEnded{};
        bool hasHung = false;
    };

    void hear(int pool, const PoolEvent& event) override;
    void hearOfConnections(int set, const PoolEvent& event) override;
    void poolChanged(int pool, const RealSettings& before, const RealSettings& after) override {
        m_recording.changes.push_back({now(), pool, before, after});
    }
    void connectionsChanged(int set, const ObjectPoolSettings& after) override {
        m_recording.changes.push_back({.at = now(), .target = set, .connections = after});
    }
    void threadEnded(std::uint32_t jvmThread) override {
        if (auto late = m_catchingUp.extract(jvmThread)) spread(late.mapped());
    }
    void created(RealTask& task) override;
    void ran(const RealTask& task, std::span<const RecordedOp> ops) override;

    Instant now() const { return m_reconstructor.now(); }
    Trace& traceOf(const RealTask& task);
    void noteEarlier(const RealTask& task);
    bool neverEnds(const RealTask& task) const;
    Script scriptOfCutShort(const RealTask& task, std::span<const RecordedOp> ops);
    void extendHang(Scripts& scripts, CallId id, const CallNotes& notes);
    void standInForUnseen(Scripts& scripts, CallId id);
    void sample(const RealTask& task, Span work);
    void spread(CatchingUp& late);
    void finishCalls(int source);
    void finishTrace(int source);
    void finishPool(int pool);
    Crowding crowdingOf(int pool) const;
    std::vector<Turns> findTurns() const;
    std::optional<ClosedLoop> closedLoopOf(int source);

    Recording& m_recording;
    EventReconstructor m_reconstructor{m_recording.topology, m_recording.outline, *this};
    std::vector<std::vector<CallNotes>> m_notes;  // The indexes are the source and the call.
    std::vector<Sample> m_samples{m_recording.topology.pools.size()};
    std::vector<Loans> m_loans{m_recording.topology.sets.size()};
    // Each source of a server's requests has its first ones.
    std::map<int, std::vector<Exchange>> m_exchanges;
    std::vector<PoolActivity> m_atEnd;
    std::map<std::uint32_t, CatchingUp> m_catchingUp;
    std::mt19937_64 m_bits{1};  // The seed is fixed, since a file must always read the same.
    Instant m_lastEvent{};
};

}  // namespace poolscope
