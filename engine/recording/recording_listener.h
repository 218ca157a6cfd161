#pragma once

#include <list>
#include <memory>
#include <span>

#include "poolscope/events/event.h"
#include "poolscope/pool/events.h"
#include "poolscope/recording/outline.h"

namespace poolscope {

/// A task of a real JVM, as far as the records so far tell.
struct RealTask {
    enum class State : std::uint8_t { Offered, Refused, Blocked, Queued, Handed, Running, Over };
    using List = std::list<std::shared_ptr<RealTask>>;

    int pool = 0;
    int source = -1;  // none if it came before the recording began, or from a task that did
    CallId call = 0;
    int generation = 0;  // among those with no source
    std::uint32_t hash = 0;
    std::uint32_t future = 0;
    std::uint32_t submitter = 0;  // the JVM's thread
    ThreadId sender = 0;          // as which that is shown
    Instant due{};
    Instant behindSince = endless;  // if its submitter was catching up after a policy had held it

    TaskId id = noTask;  // once it has been announced
    State state = State::Offered;
    Fate fate = Fate::Unfinished;
    Runner runner = Runner::None;
    ThreadId thread = 0;
    Instant started = endless;
    Instant ended = endless;
    Instant interruptedAt = endless;
    Instant overtakenAt = endless;
    int beside = 0;  // other workers that were busy as it began
    bool timedOut = false;
    bool threw = false;
    bool isWhole = true;  // no pool has cut its story short
    bool showsInQueue = false;
    bool wasWaiting = false;  // When the recording ended, it was waiting for a call or a connection.
    std::optional<List::iterator> inQueue;
    std::optional<List::iterator> amongAlike;

    std::uint32_t place = 0;  // for the audience's own use

    bool isRequest() const { return source >= 0 && call == 0; }
    bool isKnownAs(std::uint32_t object) const { return object != 0 && (object == hash || object == future); }
    bool isAnswered() const { return state == State::Over && !isSilent(fate); }
};

enum class CallOutcome : std::uint8_t { Submitted, Succeeded, WillRetry, Failed };

/// Hears what a `EventReconstructor` makes of a recording. Whatever the records say, this is a story that
/// could happen.
class RecordingListener {
public:
    virtual ~RecordingListener() = default;

    virtual void hear(int /*pool*/, const PoolEvent& /*event*/) {}
    virtual void hearOfConnections(int /*set*/, const PoolEvent& /*event*/) {}
    virtual void poolChanged(int /*pool*/, const RealSettings& /*before*/, const RealSettings& /*now*/) {}
    virtual void connectionsChanged(int /*set*/, const ObjectPoolSettings& /*now*/) {}

    virtual void callerJoined(ThreadId /*thread*/, int /*source*/, int /*number*/) {}
    virtual void created(RealTask& /*task*/) {}
    /// Just before the pool's first event about it.
    virtual void sent(const RealTask& /*task*/) {}
    /// It has ended or, if its state says otherwise, the recording has.
    virtual void ran(const RealTask& /*task*/, std::span<const RecordedOp> /*ops*/) {}

    virtual void beginsWork(ThreadId /*thread*/) {}
    virtual void stopsWork(ThreadId /*thread*/) {}
    virtual void callBegan(ThreadId /*thread*/, const CallFacts& /*call*/) {}
    virtual void callEnded(ThreadId /*thread*/, const CallFacts& /*call*/, CallOutcome /*outcome*/) {}
};

}  // namespace poolscope
