#pragma once

#include <vector>

#include <boost/intrusive/list.hpp>

#include "poolscope/run/job.h"
#include "poolscope/run/journal.h"

namespace poolscope {

/// Passes the time that tasks spend waiting, as on I/O. A stall holds up the work that is on a connection,
/// and a release ends work early. Thread-safe.
class WorkClock {
public:
    /// The `work` of one running task, which may be done in stages.
    class Work : public boost::intrusive::list_base_hook<
                     boost::intrusive::link_mode<boost::intrusive::normal_link>> {
    public:
        Work(WorkClock& clock, const Job& job);
        ~Work();
        Work(const Work&) = delete;
        Work& operator=(const Work&) = delete;

        /// Works until only `rest` is left. False if it heeded an interrupt first.
        bool proceedUntilLeft(Span rest);

    private:
        friend class WorkClock;

        /// Goes on with the present stage at `resumes`.
        void schedule(Instant resumes);

        WorkClock& m_clock;
        const Job& m_job;
        Thread& m_thread;
        Span m_rest;     // what will be left after the present stage
        Span m_stage{};  // what is left of the present stage at `m_resumes`
        Instant m_resumes{};
        bool m_inStage = false;
        bool m_released = false;
    };

    WorkClock(Runtime& runtime, Journal& journal, std::size_t sets)
        : m_runtime(runtime), m_journal(journal), m_mutex(runtime.threading()), m_stalledUntil(sets) {}

    void stall(SetId set, Span span);

    /// Ends every stall, and the work of the running tasks: all, or those of one source.
    void release(std::optional<GroupId> source);

private:
    void moveStallEnd(SetId set, Instant until) POOLSCOPE_REQUIRES(m_mutex);

    Runtime& m_runtime;
    Journal& m_journal;
    Mutex m_mutex;
    std::vector<Instant> m_stalledUntil POOLSCOPE_GUARDED_BY(m_mutex);  // for each set
    boost::intrusive::list<Work> m_running POOLSCOPE_GUARDED_BY(m_mutex);
};

}  // namespace poolscope
