#pragma once

#include <map>

#include "poolscope/run/journal.h"

namespace poolscope {

/// Shares a machine's cores equally among the tasks that compute, at most one core each. Thread-safe.
///
/// Since all of them progress at the same pace, one count of the time served to each is enough:
/// a task is done when that count reaches its mark, and only the nearest mark needs a timer.
class Processor {
public:
    Processor(Runtime& runtime, Journal& journal, int cores)
        : m_runtime(runtime), m_journal(journal), m_mutex(runtime.threading()), m_cores(cores) {}

    /// Returns false if an interrupt ended the computation early.
    bool compute(Span length, bool interruptible);

    void setCores(int cores);

private:
    double share() const POOLSCOPE_REQUIRES(m_mutex);
    void catchUp() POOLSCOPE_REQUIRES(m_mutex);
    void noteNewPace() POOLSCOPE_REQUIRES(m_mutex);

    Runtime& m_runtime;
    Journal& m_journal;
    Mutex m_mutex;
    int m_cores POOLSCOPE_GUARDED_BY(m_mutex);
    double m_served POOLSCOPE_GUARDED_BY(m_mutex) = 0;  // This is in nanoseconds, as of `m_servedAt`.
    Instant m_servedAt POOLSCOPE_GUARDED_BY(m_mutex){};
    std::multimap<double, Thread*> m_marks POOLSCOPE_GUARDED_BY(m_mutex);
};

}  // namespace poolscope
