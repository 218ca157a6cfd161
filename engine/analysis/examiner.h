#pragma once

#include <unordered_map>
#include <unordered_set>

#include "poolscope/analysis/demand.h"
#include "poolscope/analysis/evidence.h"

namespace poolscope {

/// Folds events into the evidence for warnings. A task that goes well costs it next to nothing.
class Examiner {
public:
    explicit Examiner(const Scenario& scenario);

    void add(std::span<const RunEvent> events);
    void add(const RunEvent& event) { add({&event, 1}); }
    void advanceTo(Instant now);

    const Evidence& evidence() const { return m_evidence; }
    const Setup& setup() const { return m_setup; }
    Predicament predicament() const;
    std::int64_t borrowersWaiting() const { return std::ssize(m_borrowers); }

private:
    class Fold;
    struct Slot {
        ThreadId holder = 0;
        bool leaked = false;
    };

    void sumUntil(Instant until);
    [[gnu::noinline]] void reckonDemand();
    int deadlockedParents() const;
    int deadlockedBorrowers() const;

    Evidence m_evidence;
    Setup m_setup;
    std::vector<SourceSpan> m_sources;
    Demand m_demand;
    double m_usable = 1;
    bool m_overloaded = false;

    TaskId m_justSubmitted = noTask;
    int m_heldCallers = 0;
    int m_extraThreads = 0;
    std::unordered_set<TaskId> m_cancelledInQueue;
    std::unordered_map<TaskId, Instant> m_cancelledRunning;
    std::unordered_map<TaskId, bool> m_awaitedForEver;  // true once it has been dropped
    std::unordered_map<ThreadId, Instant> m_heldUntil;
    std::unordered_set<ThreadId> m_workers;
    std::unordered_set<ThreadId> m_waitingParents;
    std::unordered_set<ThreadId> m_borrowers;
    std::vector<Slot> m_slots;
};

}  // namespace poolscope
