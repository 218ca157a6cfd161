#include "poolscope/analysis/lanes.h"

#include "poolscope/events/event_facts.h"

namespace poolscope {
namespace {

LaneBar barFor(const ThreadState& thread, Instant now) {
    // A carrier's lane shows the virtual thread that is mounted on it.
    if (const std::optional<Mount>& mount = thread.mounted)
        return {now, endless, mount->task,
                mount->pinnedSince != endless ? LaneState::Stuck : LaneState::Running};
    const Activity* activity = thread.activity();
    if (activity == nullptr) {
        return thread.waiting ? LaneBar{now, endless, thread.waiting->task, LaneState::Waiting}
                              : LaneBar{now};
    }
    LaneState state = thread.kind == Runner::Caller ? LaneState::RunningAsCaller : LaneState::Running;
    if (thread.waiting || activity->doing == Doing::WaitingForResource || activity->doing == Doing::Calling)
        state = LaneState::Waiting;
    if (activity->cancelledAt != endless) state = LaneState::Stuck;
    return {now, endless, activity->task, state};
}

void closeLast(std::deque<LaneBar>& bars, Instant now) {
    if (bars.empty() || bars.back().to != endless) return;
    bars.back().to = now;
    if (bars.back().from == now) bars.pop_back();
}

}  // namespace

void Lanes::add(const Event& event, const Snapshot& snapshot) {
    if (isRefusal(event)) m_refusals.push_back({event.at, taskOf(event)});
    if (const auto queued = static_cast<int>(snapshot.tally.queued); queued != m_queue.back().queued)
        (m_queue.back().from == event.at ? m_queue.back() : m_queue.emplace_back()) = {event.at, queued};
    if (const ThreadId thread = threadOf(event); thread != 0) follow(thread, snapshot);
}

LaneKey Lanes::laneFor(const ThreadState& thread) {
    if (thread.kind == Runner::Caller) return {Runner::Caller, thread.group, thread.number};
    if (m_freeWorkerLanes.empty()) return {Runner::Worker, 0, m_workerLanes++};
    return m_freeWorkerLanes.extract(m_freeWorkerLanes.begin()).value();
}

void Lanes::follow(ThreadId id, const Snapshot& snapshot) {
    const ThreadState* thread = snapshot.thread(id);
    if (thread == nullptr || thread->writtenOff) {  // A written-off worker's replacement takes its lane.
        const auto gone = m_laneOf.extract(id);
        if (!gone) return;
        closeLast(m_lanes[gone.mapped()], snapshot.now);
        if (gone.mapped().kind == Runner::Worker) m_freeWorkerLanes.insert(gone.mapped());
        return;
    }
    if (isOwnThread(thread->kind)) return;
    const auto [lane, isNew] = m_laneOf.try_emplace(id);
    if (isNew) lane->second = laneFor(*thread);
    std::deque<LaneBar>& bars = m_lanes[lane->second];
    LaneBar next = barFor(*thread, snapshot.now);
    next.number = thread->number;
    const bool goesOn = !bars.empty() && bars.back().to == endless && bars.back().state == next.state &&
                        bars.back().task == next.task;
    if (goesOn) return;
    closeLast(bars, snapshot.now);
    bars.push_back(next);
}

void Lanes::forgetBefore(Instant instant) {
    for (auto& [key, bars] : m_lanes) {
        while (!bars.empty() && bars.front().to < instant) bars.pop_front();
    }
    while (!m_refusals.empty() && m_refusals.front().at < instant) m_refusals.pop_front();
    while (m_queue.size() > 1 && m_queue[1].from < instant) m_queue.pop_front();
}

}  // namespace poolscope
