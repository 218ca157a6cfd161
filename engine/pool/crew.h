#pragma once

#include <list>

#include <boost/intrusive/list.hpp>

#include "poolscope/pool/task_keeper.h"

namespace poolscope {

struct Worker : boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::normal_link>> {
    ThreadId id = 0;
    Thread* thread = nullptr;  // This is null until the worker's thread first runs.
    TaskPtr handed;            // This task was given to the worker directly, bypassing the queue.
    Instant busySince = endless;
    bool idle = false;
    bool lookAgain = false;
    bool writtenOff = false;
    std::list<Worker>::iterator place;
};

/// A pool's workers, and which of them are idle. Use it under the pool's lock.
class Crew {
public:
    Crew(Runtime& runtime, const TaskKeeper& tasks) : m_runtime(runtime), m_tasks(tasks) {}

    /// Written-off workers do not count.
    int size() const { return static_cast<int>(m_workers.size()); }
    int idleCount() const { return static_cast<int>(m_idle.size()); }
    bool hasThreads() const { return !m_workers.empty() || !m_writtenOff.empty(); }

    /// Starts a thread that runs `life` for a new worker, beginning with `first` if there is one.
    void hire(TaskPtr first, std::function<void(Worker&)> life);
    void dismiss(Worker& worker);

    void beginIdle(Worker& worker, Instant until);
    void endIdle(Worker& worker);

    /// Java's queues wake the worker idle longest, except the hand-off, which keeps a stack of them.
    void handToIdle(TaskPtr task, bool handOff);

    /// Wakes the idle workers to check whether they should leave, which restarts their keep-alive.
    void rouseIdle();
    void interruptAll();

    Worker* longestOnTask();
    void writeOff(Worker& worker);

    /// Takes back a written-off worker for which no replacement could be started. Its time on the task
    /// begins again in a second.
    void reinstate(Worker& worker);

private:
    Runtime& m_runtime;
    const TaskKeeper& m_tasks;
    std::list<Worker> m_workers;
    std::list<Worker> m_writtenOff;
    boost::intrusive::list<Worker> m_idle;  // The worker that has been idle longest is first.
};

}  // namespace poolscope
