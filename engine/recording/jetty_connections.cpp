// This part of the reader pairs each job that sets up a connection of Jetty's with its first request.
#include "poolscope/recording/normalised_reader.h"

namespace poolscope {
namespace {

/// A request that was waiting on a new connection is read within this time of its being set up.
constexpr Span longestUntilRead = std::chrono::milliseconds(250);

}  // namespace

/// A job that hardly waited held no request up, and so says nothing of when one came.
void NormalisedReader::noteRun(const TaskPtr& setUp) const {
    setUp->ran = m_now;
    std::deque<TaskPtr>& others = setUp->pool->justSetUp;
    while (!others.empty() && m_now - others.front()->ran > longestUntilRead) others.pop_front();
    if (m_now - setUp->submitted < leastWork) {
        setUp->role = Task::Role::LeftOut;
    } else {
        others.push_back(setUp);
    }
}

/// No record says which connection a job sets up, so they are taken to be read in the same order.
NormalisedReader::TaskPtr NormalisedReader::takeJustSetUp(Pool& pool) const {
    while (!pool.justSetUp.empty()) {
        TaskPtr setUp = std::move(pool.justSetUp.front());
        pool.justSetUp.pop_front();
        if (setUp->role == Task::Role::Unknown && m_now - setUp->ran <= longestUntilRead) return setUp;
    }
    return nullptr;
}

/// Returns whether this request has waited since its connection was accepted, and has begun as that job.
bool NormalisedReader::beginAsSetUp(Thread& thread, std::uint32_t connection) {
    constexpr std::size_t mostConnections = 1 << 16;  // No record says that one has closed.
    Pool& pool = *thread.home;
    if (pool.connections.size() == mostConnections) pool.connections.clear();
    if (!pool.connections.insert(connection).second) return false;
    // A selector may serve a request itself, with no job to read it.
    const TaskPtr setUp = thread.task ? thread.task->setUp.lock() : takeJustSetUp(pool);
    if (!setUp || setUp->role != Task::Role::Unknown) return false;
    setUp->role = Task::Role::AsRecorded;
    ++pool.setUps.requests;
    if (thread.task) thread.task->role = Task::Role::LeftOut;
    endTask(thread);
    thread.isOnTask = true;
    thread.hash = setUp->hash;
    add(Record::Kind::Start, workerFor(thread), {thread.hash});
    return true;
}

/// No request has begun on this job's connection. Returns false if one still may.
bool NormalisedReader::settleSetUp(Task& setUp, bool mustSettle) const {
    using enum Task::Role;
    Pool& pool = *setUp.pool;
    const bool broughtNone = setUp.reader ? setUp.reader->role != Unknown
                                          : setUp.ran != endless && m_now - setUp.ran > longestUntilRead;
    if (!broughtNone && !mustSettle) return false;
    setUp.role = LeftOut;
    if (broughtNone) ++pool.setUps.leftOut;
    if (broughtNone || !m_isAtEnd || pool.setUps.requests == 0) return true;
    // It is still waiting at the end, and only one of the two jobs may stand for its request.
    if (setUp.reader) setUp.reader->role = LeftOut;
    if (!pool.setUps.leavesOutNext()) setUp.role = AsRecorded;
    return true;
}

}  // namespace poolscope
