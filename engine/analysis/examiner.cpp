#include "poolscope/analysis/examiner.h"

#include <utility>

#include "poolscope/events/visit.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/scenario/visits.h"

namespace poolscope {
namespace {

/// A cancelled task that ends sooner than this was nearly done anyway.
constexpr Span stuckAfter = std::chrono::seconds(1);

}  // namespace

class Examiner::Fold {
public:
    Fold(Examiner& examiner, const Catalogue& catalogue)
        : m_examiner(examiner), m_catalogue(catalogue), m_seen(examiner.m_evidence) {}

    void operator()(const auto& /*event*/) {}

    void operator()(const event::ChangeApplied& event) {
        m_examiner.takeChange(m_catalogue.change(event.change));
    }

    void operator()(const event::PoolObserved& event) {
        m_examiner.m_poolsMade = event.poolsMade;
        m_examiner.m_recordedHang.reset();
        if (event.hang.hung > 0) m_examiner.m_recordedHang = {event.hang, m_seen.at, event.hangIsFromBefore};
    }
    void operator()(const event::SourceRanOut& event) {
        m_examiner.m_sources[event.group].tasksLeft = 0;
        m_examiner.reckonDemand();
    }

    void operator()(const event::Arrived& event) {
        if (event.group < std::ssize(m_examiner.m_sources) &&
            --m_examiner.m_sources[event.group].tasksLeft == 0)
            m_examiner.reckonDemand();
    }
    void operator()(const event::Sent& event) {
        if (event.origin == Origin::Retry || event.origin == Origin::CallAgain) ++m_seen.retries;
        if (isCall(event.origin)) m_examiner.m_pileup.noteArrival(m_seen);
        if (m_examiner.m_heldUntil.empty()) return;
        const auto held = m_examiner.m_heldUntil.find(event.thread);
        if (held == m_examiner.m_heldUntil.end()) return;
        if (event.due < held->second) {
            ++m_seen.madeLate;
            m_seen.lateness += toSeconds(m_seen.at - event.due);
        } else {
            m_examiner.m_heldUntil.erase(held);
        }
    }

    void operator()(const event::Submitted& event) { m_examiner.m_justSubmitted = event.task; }
    void operator()(const event::Decided& event) {
        if (std::exchange(m_examiner.m_justSubmitted, noTask) != event.task) return;
        if (m_examiner.m_racesMatter && event.counts.state == PoolState::Running)
            m_examiner.m_races.noteDecision(m_seen.at, event, m_examiner.m_setup.pool, m_seen.races);
        if (event.step != Admission::AskPolicy) return;
        if (event.counts.state != PoolState::Running) {
            ++m_seen.sentAfterShutdown;
            return;
        }
        ++m_seen.refused;
        if (m_examiner.m_overloaded) ++m_seen.refusedInOverload;
        if (!m_examiner.m_cancelledInQueue.empty()) ++m_seen.refusedBesideCancelled;
    }
    void operator()(const event::PolicyTried& event) {
        const bool handOff = m_examiner.m_setup.pool.queue == 0 && m_seen.tally.state == PoolState::Running;
        if (handOff && event.policy == PolicyKind::DiscardOldest) ++m_seen.oldestAtHandOff;
    }
    void operator()(const event::WorkerLags& event) { m_examiner.m_races.noteLag(m_seen.at, event); }

    void operator()(const event::WorkerIdle& /*event*/) {
        if (watchesCrowds()) m_examiner.m_races.noteIdle(m_seen.at);
    }

    void operator()(const event::Dequeued& event) {
        if (watchesCrowds()) m_examiner.m_races.noteDequeued(m_seen.at);
        if (!m_examiner.m_cancelledInQueue.empty()) m_examiner.m_cancelledInQueue.erase(event.task);
    }
    void operator()(const event::Deferred& event) { m_examiner.m_deferred.insert(event.task); }
    void operator()(const event::Recalled& event) { m_examiner.m_deferred.erase(event.task); }
    void operator()(const event::Purged& /*event*/) { m_examiner.m_cancelledInQueue.clear(); }
    void operator()(const event::CancelAsked& event) {
        if (event.queued) m_examiner.m_cancelledInQueue.insert(event.task);
        if (m_examiner.m_workers.contains(event.runningOn))
            m_examiner.m_cancelledRunning[event.task] = m_seen.at;
    }

    void operator()(const event::Started& event) {
        if (event.runner == Runner::Worker) m_examiner.m_workers[event.thread] = m_seen.at;
        if (event.runner == Runner::Caller) {
            ++m_examiner.m_heldCallers;
            ++m_examiner.m_runningCallers;
        }
        if (event.runner == Runner::Extra) ++m_examiner.m_extraThreads;
    }
    void operator()(const event::Ended& event) {
        if (event.runner == Runner::Worker) m_examiner.m_hangs.noteEnded(m_seen.at - event.started);
        if (event.runner == Runner::Caller) {
            --m_examiner.m_runningCallers;
            endHold(event.thread);
        }
        if (event.runner == Runner::Extra) --m_examiner.m_extraThreads;
        if (isSilent(event.fate) && m_examiner.m_awaitedForEver.contains(event.task))
            m_examiner.m_awaitedForEver[event.task] = true;
        if (m_examiner.m_cancelledRunning.empty()) return;
        if (const auto cancelled = m_examiner.m_cancelledRunning.extract(event.task)) {
            const Span timeout = cancelled.mapped() - event.due;
            if (event.fate != Fate::Interrupted &&
                m_seen.at - cancelled.mapped() >= std::min(stuckAfter, timeout))
                ++m_seen.wereStuck;
        }
    }
    void operator()(const event::HeldUp& event) {
        if (event.hold != Hold::Awaiting) {
            ++m_examiner.m_heldCallers;
        } else if (event.until == endless) {
            m_examiner.m_awaitedForEver[event.task] = event.dropped;
            if (m_examiner.m_workers.contains(event.thread)) m_examiner.m_waitingParents.insert(event.thread);
        }
    }
    void operator()(const event::Resumed& event) {
        if (event.hold != Hold::Awaiting) endHold(event.thread);
        m_examiner.m_awaitedForEver.erase(event.task);
        if (!m_examiner.m_waitingParents.empty()) m_examiner.m_waitingParents.erase(event.thread);
    }

    void operator()(const event::WorkerStarted& event) { m_examiner.m_workers[event.thread] = m_seen.at; }
    void operator()(const event::WorkerLeft& event) {
        m_examiner.m_workers.erase(event.thread);
        m_examiner.m_heldUntil.erase(event.thread);
        if (event.writtenOff) ++m_seen.wereStuck;
    }

    void operator()(const event::BorrowerWaits& event) {
        m_examiner.m_borrowers.insert(event.thread);
        ++m_seen.borrowers;
    }
    void operator()(const event::BorrowFailed& event) {
        endBorrowing(event.thread);
        ++m_seen.borrowsFailed;
        m_examiner.noteShortage(1);
    }
    void operator()(const event::Lent& event) {
        endBorrowing(event.thread);
        if (const auto worker = m_examiner.m_workers.find(event.thread); worker != m_examiner.m_workers.end())
            worker.value() = m_seen.at;
        m_examiner.m_slots.resize(std::max<std::size_t>(m_examiner.m_slots.size(), event.slot + 1));
        m_examiner.m_slots[event.slot].holder = event.thread;
    }
    void operator()(const event::Returned& event) { m_examiner.m_slots[event.slot] = {}; }
    void operator()(const event::Leaked& event) { m_examiner.m_slots[event.slot] = {.leaked = true}; }

private:
    bool watchesCrowds() const {
        return m_examiner.m_racesMatter && m_examiner.m_setup.pool.workerLag == Span{};
    }

    void endBorrowing(ThreadId thread) {
        m_examiner.m_borrowers.erase(thread);
        m_seen.borrowers = std::ssize(m_examiner.m_borrowers);
    }

    void endHold(ThreadId thread) {
        --m_examiner.m_heldCallers;
        m_examiner.m_heldUntil[thread] = m_seen.at;
    }

    Examiner& m_examiner;
    const Catalogue& m_catalogue;
    Evidence& m_seen;
};

Examiner::Examiner(const Scenario& scenario, PoolId pool)
    : m_setup(initialSetup(scenario)),
      m_pool(pool),
      m_duration(scenario.duration),
      m_guessed(scenario.guessed),
      m_dump(scenario.dump),
      m_hangs(m_setup) {
    for (const SourceEntry& source : scenario.sources) {
        m_sources.push_back(
            {source.start, source.stop, source.count.value_or(std::numeric_limits<std::int64_t>::max())});
    }
    if (const ObservedPool* observed = observedPoolOf(m_setup, pool != noPool ? pool : 0)) {
        m_recordedHang = observed->hang;
        m_poolsMade = observed->poolsMade;
    }
    if (pool != noPool) {
        m_whole = m_setup;
        focus();
        m_hangs = HangWatch(m_setup);
    }
    reckonDemand();
}

void Examiner::focus() {
    m_everyVisit.sources = visitsOf(m_whole);
    m_setup = focusedOn(m_whole, m_pool, noSet);
    m_setup.sources = m_everyVisit.sources;
    std::erase_if(m_setup.sources,
                  [this](const Load& load) { return load.pool != m_pool || load.route.isStep; });
}

void Examiner::takeChange(const Change& change) {
    apply(m_pool == noPool ? m_setup : m_whole, change);
    if (m_pool != noPool) focus();
    confirm(m_guessed, change);
    ++m_evidence.changes;
    if (change.stall && (m_pool == noPool || mainSetOf(m_whole, m_pool) == connectionsOf(m_whole, change)))
        m_stalledUntil = std::max(m_stalledUntil, after(m_evidence.at, *change.stall));
    reckonDemand();
}

void Examiner::allowForCalls(Span each) {
    if (std::exchange(m_inCalls, each) != each) reckonDemand();
}

void Examiner::add(std::span<const Event> events, const Catalogue& catalogue) {
    const auto take = [&]<class Kind>(const Kind& what) {
        if constexpr (std::same_as<Kind, event::Arrived>) m_pileup.noteArrival(m_evidence);
        m_evidence.tally.add(what);
        Fold fold(*this, catalogue);
        fold(what);
    };
    for (const Event& event : events) {
        advanceTo(event.at);
        visitInline(take, event.what);
    }
}

void Examiner::advanceTo(Instant now) {
    if (now <= m_evidence.at) return;
    while (m_demand.until <= now && m_demand.until != endless) {
        sumUntil(m_demand.until);
        reckonDemand();
    }
    sumUntil(now);
    if (now >= m_nextLookForHang) lookForHang();
}

void Examiner::lookForHang() {
    const Tally& tally = m_evidence.tally;
    m_nextLookForHang = after(m_evidence.at, std::max<Span>(m_hangs.usual(), std::chrono::milliseconds(20)));
    const bool refuses = std::exchange(m_refusedAtLastLook, m_evidence.refused) < m_evidence.refused;
    const bool othersSuffer = refuses || tally.queued + tally.backlog > tally.workers;
    if (!othersSuffer || tally.active() < tally.workers) return;

    // One that waits for a connection hangs only as long as all those do that hold one.
    Instant lastLent{};
    for (const Slot& slot : m_slots) {
        const auto holder = m_workers.find(slot.holder);
        if (!slot.leaked)
            lastLent = std::max(lastLent, holder != m_workers.end() ? holder->second : m_evidence.at);
    }
    if (!m_borrowers.empty() && std::ranges::all_of(m_slots, &Slot::leaked)) return;

    std::vector<Span> onTask;
    onTask.reserve(m_workers.size());
    for (const auto& [worker, since] : m_workers)
        onTask.push_back(m_evidence.at - (m_borrowers.contains(worker) ? std::max(since, lastLent) : since));
    if (const std::optional<Hang> hang = m_hangs.hangAmong(onTask)) {
        m_evidence.hang = *hang;
        ++m_evidence.hangsSeen;
    }
}

void Examiner::noteShortage(double seconds) {
    if (m_setup.connections) m_evidence.shortageAtSize[m_setup.connections->size] += seconds;
}

void Examiner::sumUntil(Instant until) {
    if (m_stalledUntil > m_evidence.at)
        m_evidence.stalledFor += toSeconds(std::min(until, m_stalledUntil) - m_evidence.at);
    const double seconds = static_cast<double>((until - std::exchange(m_evidence.at, until)).count()) * 1e-9;
    m_evidence.workersBusy += seconds * m_evidence.tally.active();
    m_evidence.workersUsable += seconds * m_usable;
    m_evidence.tasksPlanned += seconds * m_demand.rate;
    m_evidence.workersNeeded += seconds * m_demand.workers;
    if (m_evidence.borrowers > 0) {
        m_evidence.borrowersWaiting += seconds * static_cast<double>(m_evidence.borrowers);
        noteShortage(seconds * static_cast<double>(m_evidence.borrowers));
    }
    if (m_runningCallers > 0) {
        m_evidence.callersRanFor += seconds;
        m_evidence.idleWhileCallersRan += seconds * (m_evidence.tally.workers - m_evidence.tally.active());
    }
    if (m_overloaded) m_evidence.overloadedFor += seconds;
}

void Examiner::reckonDemand() {
    m_demand = demandAt(m_evidence.at, m_setup, m_sources);
    m_demand.workers += m_demand.rate * toSeconds(m_inCalls);
    if (m_pool != noPool && m_demand.cores > 0)
        m_demand.cores = demandAt(m_evidence.at, m_everyVisit, m_sources).cores;  // they are shared
    m_usable = usableWorkers(m_setup.pool);
    const bool wasOverloaded = m_overloaded;
    m_overloaded = m_demand.workers > m_usable * 1.001 || m_demand.cores > m_setup.cores * 1.001;
    if (m_overloaded)
        m_evidence.peakWorkersNeeded =
            std::max(m_demand.workers, wasOverloaded ? m_evidence.peakWorkersNeeded : 0);
    if (m_demand.workers > 0) m_evidence.demand = m_demand;
    m_capacity.note(m_evidence.at, m_demand, m_setup);

    // The other policies give a refused task a second chance, by when the worker has come.
    const Handling policy = rowOf(m_setup.policies.front().kind).handling;
    m_racesMatter =
        m_setup.pool.queue != unbounded &&
        (policy == Handling::Rejects || policy == Handling::Discards || policy == Handling::Evicts);
}

bool Examiner::overCapacity() const {
    const Tally& tally = m_evidence.tally;
    const bool helped = tally.callerRan + tally.extraRan > 0 || m_setup.pool.replaceStuckAfter != endless;
    const CapacityWatch::Verdict verdict = m_capacity.verdictAt(m_evidence.at, helped);
    // A trace, however short, stands for traffic that goes on.
    const bool noBurst =
        std::ranges::count(m_setup.sources, Pace::Trace, &Load::pace) > 0 || pileup().arrivals > 0;
    return verdict.forGood || (verdict.onAverage && noBurst);
}

PoolCondition Examiner::condition() const {
    PoolCondition now{
        .hangingCallers = static_cast<int>(
            std::ranges::count_if(m_awaitedForEver, [](const auto& wait) { return wait.second; })),
        .heldCallers = m_heldCallers,
        .deadlockedParents = deadlockedParents(),
        .deadlockedBorrowers = deadlockedBorrowers(),
        .leaked = static_cast<int>(std::ranges::count(m_slots, true, &Slot::leaked)),
        .overloaded = m_overloaded,
    };
    const auto redelivers = [](const PolicySpec& policy) { return policy.redeliverEvery != endless; };
    if (std::ranges::none_of(m_setup.policies, redelivers) || m_evidence.tally.state != PoolState::Running) {
        for (const auto& [task, dropped] : m_awaitedForEver)
            now.awaitingDeferred += m_deferred.contains(task) ? 1 : 0;
    }
    for (const auto& [task, cancelledAt] : m_cancelledRunning) {
        now.longestStuck = std::max(now.longestStuck, m_evidence.at - cancelledAt);
        if (m_evidence.at - cancelledAt >= stuckAfter) ++now.stuck;
    }
    return now;
}

/// Every worker waits for a child, and no thread is left that could finish one.
int Examiner::deadlockedParents() const {
    const Tally& tally = m_evidence.tally;
    const bool nobodyCanRun =
        !m_workers.empty() && m_waitingParents.size() == m_workers.size() && m_extraThreads == 0;
    const bool helpMayCome =
        m_setup.pool.replaceStuckAfter != endless || (m_demand.workers > 0 && tally.workers < m_usable);
    return nobodyCanRun && !helpMayCome && tally.queued > 0 ? tally.workers : 0;
}

/// Every connection that could come back is held by a task that waits for another.
int Examiner::deadlockedBorrowers() const {
    if (!m_setup.connections || m_setup.connections->maxWait != endless) return 0;
    std::unordered_set<ThreadId> holders;
    for (const Slot& slot : m_slots) {
        if (slot.holder == 0) continue;
        if (!m_borrowers.contains(slot.holder) && !m_waitingParents.contains(slot.holder)) return 0;
        holders.insert(slot.holder);
    }
    return std::ranges::any_of(holders, [this](ThreadId holder) { return m_borrowers.contains(holder); })
               ? static_cast<int>(holders.size())
               : 0;
}

}  // namespace poolscope
