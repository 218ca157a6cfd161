#pragma once

#include <vector>

#include <boost/intrusive/list.hpp>

#include "poolscope/run/job.h"
#include "poolscope/run/journal.h"
#include "poolscope/run/task_program.h"

namespace poolscope {

/// Passes the time that tasks spend waiting, as on I/O. A stall holds up the work that is on its resource,
/// and a release ends work early. Thread-safe.
class WorkClock {
public:
    /// The `work` of one running task, which may be done in stages.
    class Work : public boost::intrusive::list_base_hook<
                     boost::intrusive::link_mode<boost::intrusive::normal_link>> {
    public:
        Work(WorkClock& clock, GroupId group);
        ~Work();
        Work(const Work&) = delete;
        Work& operator=(const Work&) = delete;

        /// Does one stage. Returns false if it heeded an interrupt first.
        bool proceed(const op::Work& stage);

    private:
        friend class WorkClock;

        /// Goes on with the present stage at `resumes`.
        void schedule(Instant resumes);

        WorkClock& m_clock;
        GroupId m_group;
        Thread& m_thread;
        const op::Work* m_stage = nullptr;  // This is null between stages.
        Span m_left{};                      // This much of the stage is left at `m_resumes`.
        Instant m_resumes{};
        bool m_released = false;
    };

    WorkClock(Runtime& runtime, Journal& journal, NodeId nodes)
        : m_runtime(runtime), m_journal(journal), m_mutex(runtime.threading()), m_stalledUntil(nodes) {}

    void stall(NodeId resource, Span span);

    /// Ends every stall, and the work of the running tasks: all, or those of one source.
    void release(std::optional<GroupId> source);

private:
    void moveStallEnd(NodeId resource, Instant until) POOLSCOPE_REQUIRES(m_mutex);

    Runtime& m_runtime;
    Journal& m_journal;
    Mutex m_mutex;
    std::vector<Instant> m_stalledUntil POOLSCOPE_GUARDED_BY(m_mutex);  // There is one for each node.
    boost::intrusive::list<Work> m_running POOLSCOPE_GUARDED_BY(m_mutex);
};

}  // namespace poolscope
