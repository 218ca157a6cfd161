// The part of Narrator that takes a task from its submission to the queue, or to its fate.
#include <ranges>

#include "poolscope/recording/event_reconstructor.h"
#include "poolscope/text/limits.h"

namespace poolscope {

EventReconstructor::TaskPtr EventReconstructor::makeTask(RealTask task) {
    task.due = m_now;
    TaskPtr made = std::make_shared<RealTask>(task);
    ++m_open;
    m_pools[made->pool].begunAt = std::min(m_pools[made->pool].begunAt, m_now);
    ++m_pools[made->pool].done.tasks;
    if (made->hash != 0) {
        std::unique_ptr<RealTask::List>& alike = m_alike[made->hash];
        if (!alike) alike = std::make_unique<RealTask::List>();
        made->amongAlike = alike->insert(alike->end(), made);
    }
    if (CallFacts* facts = factsOf(*made)) ++facts->asked;
    m_listener.created(*made);
    return made;
}

EventReconstructor::TaskPtr EventReconstructor::makeEarlierTask(int pool) {
    const bool isLoad = m_topology.pools[pool].hasOnlyEarlierTasks;
    return makeTask({.pool = pool, .source = isLoad ? m_outline.sourceFor(pool, "earlier") : -1});
}

void EventReconstructor::submit(Thread& thread, const Record& record) {
    constexpr std::size_t mostLevels = 64;
    const auto& numbers = record.numbers;
    if (const auto group = m_topology.groupOfClass.find(numbers[2]);
        group != m_topology.groupOfClass.end() && m_placeOfPool.try_emplace(numbers[0], group->second).second)
        ++m_pools[group->second].joinedLater;
    const int pool = placeOf(m_placeOfPool, numbers[0], true);
    // Only a handler submits from within a submission. Any other has lost its end.
    while (!thread.levels.empty() && !thread.levels.back().runs && !thread.levels.back().refusedAt)
        endOffer(thread, false);
    if (offerAgain(thread, pool, numbers[1])) return;
    unwind(thread, mostLevels);
    if (pool < 0) {
        thread.levels.emplace_back();
        return;
    }
    static const std::string unknown = "other";
    const auto& labels = m_topology.pools[pool].labels;
    const auto label = labels.find(numbers[2]);
    offer(thread, {.pool = pool, .hash = numbers[1], .future = numbers[3]},
          label != labels.end() ? label->second : unknown);
}

/// Whether this is a handler's new try with the task that it was given.
bool EventReconstructor::offerAgain(Thread& thread, int pool, std::uint32_t hash) {
    if (thread.levels.empty()) return false;
    Level& offer = thread.levels.back();
    if (offer.runs || !offer.task || offer.task->pool != pool || offer.task->hash != hash) return false;
    ++offer.offeredAgain;
    if (offer.task->state > State::Blocked) return true;
    Pool& own = m_pools[pool];
    if (own.settings.policy == RealPolicy::DiscardOldest && !own.queue.empty()) {
        own.takenByGuess.push_back(own.queue.front()->hash);
        dropQueued(own.queue.front(), Fate::Evicted);
    }
    unblock(*offer.task);
    offer.task->state = State::Offered;
    return true;
}

/// Within a recorded task it is a call of that one. Otherwise it is a request.
void EventReconstructor::offer(Thread& thread, RealTask task, const std::string& label) {
    constexpr int mostGenerations = 3;
    constexpr Span atOnce = std::chrono::microseconds(500);
    Level* run = runOf(thread);
    const RealTask* parent =
        run != nullptr && run->calls.size() < mostCallsOfTask ? run->task.get() : nullptr;
    const std::optional<CallId> call = parent != nullptr && parent->source >= 0
                                           ? m_outline.callFor(parent->source, innermostCall(*run), false,
                                                               task.pool, m_topology.pools[task.pool].name)
                                           : std::nullopt;
    Level level;
    task.submitter = thread.number;
    if (parent != nullptr && (call || (parent->source < 0 && parent->generation < mostGenerations))) {
        task.source = parent->source;
        task.call = call.value_or(0);
        task.generation = parent->generation + 1;
        task.sender = run->shownAs;
        level.task = makeTask(task);
        level.call = factsOf(task);
    } else {
        level.seatOf = task.source = m_outline.sourceFor(task.pool, label);
        task.sender = takeSeat(task.source);
        if (m_now - thread.lastSubmitEnd > atOnce) thread.heldSince = endless;
        task.behindSince = thread.heldSince;
        std::set<std::uint32_t>& callers = m_outline.sources[task.source].callers;
        if (std::ssize(callers) < limit::realThreads / 4) callers.insert(thread.number);
        thread.lastRequest = level.task = makeTask(task);
    }
    if (level.call != nullptr) {
        stopWork(*run);
        noteTry(*run, *level.call);
        run->ops.push_back({RecordedOp::Kind::Submit, task.call, level.task->place});
        run->calls.push_back({level.task});
        m_listener.callBegan(run->shownAs, *level.call);
    }
    level.shownAs = task.sender;
    thread.levels.push_back(std::move(level));
}

/// However many threads a source has, only those that are submitting at once need a place on the stage.
ThreadId EventReconstructor::takeSeat(int source) {
    m_freeSeats.resize(m_outline.sources.size());
    m_seats.resize(m_outline.sources.size());
    std::vector<ThreadId>& free = m_freeSeats[source];
    if (free.empty()) {
        m_listener.callerJoined(m_nextThread, source, m_seats[source]++);
        return m_nextThread++;
    }
    const ThreadId seat = free.back();
    free.pop_back();
    return seat;
}

/// Where one object is submitted by several threads at once, a worker may have been given the wrong one of
/// those tasks. Then this submission goes on with another. False if there is none.
bool EventReconstructor::reclaim(Level& offer, const Thread& thread) {
    if (offer.task->state <= State::Refused && offer.task->submitter == thread.number) return true;
    const auto isWaiting = [pool = offer.task->pool](const RealTask& each) {
        return each.pool == pool && (each.state == State::Offered || each.state == State::Queued);
    };
    const TaskPtr other = findAlike(offer.task->hash, isWaiting);
    if (!other) return false;
    if (other->id == noTask) decide(*other, Admission::Enqueue, countsOf(other->pool));
    dequeue(*other);
    other->state = State::Offered;
    other->submitter = thread.number;
    offer.task = other;
    return true;
}

void EventReconstructor::refuse(Thread& thread) {
    if (thread.levels.empty() || thread.levels.back().runs) return;
    Level& offer = thread.levels.back();
    if (!offer.task || !reclaim(offer, thread)) {
        offer.refusedAt = PoolCounts{};
        return;
    }
    const TaskPtr task = offer.task;
    const RealSettings& pool = m_pools[task->pool].settings;
    for (const TaskPtr& queued : m_pools[task->pool].queue | std::views::take(m_pools[task->pool].workers))
        showInQueue(*queued);
    offer.refusedAt = countsOf(task->pool);
    ++m_pools[task->pool].done.refused;
    task->state = State::Refused;
    if (pool.policy == RealPolicy::Abort) return;  // Tomcat may yet catch that, and force it into the queue
    askPolicy(offer);
    if (pool.state != PoolState::Running) return;
    if (pool.policy == RealPolicy::CallerRuns) {
        beginRun(thread, task, Runner::Caller, offer.shownAs);
    } else if (pool.policy == RealPolicy::Block && task->sender == offer.shownAs) {
        task->state = State::Blocked;
        m_listener.hear(task->pool, event::HeldUp{task->id, endless, task->sender, Hold::Blocked});
    }
}

void EventReconstructor::askPolicy(const Level& offer) {
    RealTask& task = *offer.task;
    decide(task, Admission::AskPolicy, offer.refusedAt.value_or(countsOf(task.pool)));
    m_listener.hear(task.pool, event::PolicyAsked{task.id, wordFor(m_pools[task.pool].settings.policy)});
}

void EventReconstructor::endSubmit(Thread& thread, bool threw) {
    const auto offer = std::ranges::find(std::views::reverse(thread.levels), false, &Level::runs);
    if (offer == thread.levels.rend()) return;
    if (offer != thread.levels.rbegin()) std::prev(offer)->task->threw |= threw;
    unwind(thread, thread.levels.rend() - offer);
    Level& own = thread.levels.back();
    if (own.offeredAgain == 0) {
        endOffer(thread, threw);
        return;
    }
    --own.offeredAgain;
    if (!threw && own.task->state == State::Offered) admit(own.task);
}

void EventReconstructor::settle(Level& offer, bool threw) {
    RealTask& task = *offer.task;
    const RealSettings& pool = m_pools[task.pool].settings;
    const bool isDropped = task.state == State::Refused && pool.policy != RealPolicy::Abort;
    if (!threw && !isDropped) {
        admit(offer.task);
        return;
    }
    if (task.id == noTask || task.state == State::Offered || (task.state == State::Refused && !isDropped))
        askPolicy(offer);
    seal(task, threw ? Fate::Rejected : Fate::Discarded);
}

void EventReconstructor::endOffer(Thread& thread, bool threw) {
    constexpr Span noticeably = std::chrono::milliseconds(1);
    Level offer = std::move(thread.levels.back());
    thread.levels.pop_back();
    if (!offer.task) return;
    if (offer.task->state <= State::Blocked && offer.task->submitter == thread.number) settle(offer, threw);
    if (offer.seatOf >= 0) {
        m_freeSeats[offer.seatOf].push_back(offer.shownAs);
        const bool wasHeld = offer.refusedAt && !threw && m_now - offer.task->due > noticeably;
        if (wasHeld) thread.heldSince = std::min(thread.heldSince, offer.task->due);
        thread.lastSubmitEnd = m_now;
    }
    Level* run = runOf(thread);
    if (run == nullptr || offer.call == nullptr) return;
    if (threw && offer.task->runner == Runner::None) run->task->isWhole = false;
    for (MadeCall& call : run->calls) call.isAwaited |= threw && call.task == offer.task;
    endCall(*run, *offer.call, threw ? CallOutcome::Failed : CallOutcome::Submitted);
    resumeWork(*run, m_now);
}

PoolCounts EventReconstructor::countsOf(int pool) const {
    const Pool& own = m_pools[pool];
    return {own.workers, std::max(own.workers - own.busy, 0), own.shownQueued, own.settings.state};
}

void EventReconstructor::decide(RealTask& task, Admission step, const PoolCounts& counts) {
    if (task.id == noTask) {
        task.id = m_nextTask++;
        m_listener.sent(task);
        m_listener.hear(task.pool, event::Submitted{task.id, task.sender});
    }
    m_listener.hear(task.pool, event::Decided{task.id, step, counts});
}

void EventReconstructor::unblock(RealTask& task) {
    if (task.state != State::Blocked) return;
    task.state = State::Refused;
    m_listener.hear(task.pool, event::Resumed{task.id, task.sender, Hold::Blocked, WaitEnd::Woken});
}

void EventReconstructor::admit(const TaskPtr& task) {
    Pool& pool = m_pools[task->pool];
    const PoolCounts counts = countsOf(task->pool);
    const bool wakes = pool.settings.pool.queue == 0 || counts.idle > std::ssize(pool.queue);
    if (task->state != State::Blocked)
        decide(*task, wakes ? Admission::WakeIdleWorker : Admission::Enqueue, counts);
    unblock(*task);
    task->state = State::Queued;
    task->inQueue = pool.queue.insert(pool.queue.end(), task);
    if (!wakes) showInQueue(*task);
}

/// One that an idle worker is about to take is shown there only if its slot comes to matter.
void EventReconstructor::showInQueue(RealTask& task) {
    Pool& pool = m_pools[task.pool];
    if (task.showsInQueue || task.state == State::Over || pool.settings.pool.queue == 0) return;
    task.showsInQueue = true;
    ++pool.shownQueued;
    m_listener.hear(task.pool, event::Enqueued{task.id, 0});
}

/// The caller must hold the task, since the queue may be its last owner.
void EventReconstructor::dequeue(RealTask& task) {
    Pool& pool = m_pools[task.pool];
    if (const auto place = std::exchange(task.inQueue, std::nullopt)) pool.queue.erase(*place);
    if (!std::exchange(task.showsInQueue, false)) return;
    --pool.shownQueued;
    m_listener.hear(task.pool, event::Dequeued{task.id});
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the copy keeps it alive.
void EventReconstructor::dropQueued(TaskPtr task, Fate fate) {
    dequeue(*task);
    seal(*task, fate);
    forget(*task);
}

void EventReconstructor::seal(RealTask& task, Fate fate) {
    if (task.state == State::Over) return;
    unblock(task);
    task.state = State::Over;
    task.fate = fate;
    task.ended = m_now;
    task.isWhole &= fate == Fate::Completed || fate == Fate::Failed;
    --m_open;
    m_listener.hear(task.pool, event::Ended{task.id, task.source < 0 ? beforeRecording : task.due,
                                            task.started, task.thread, fate, task.runner, task.timedOut});
    if (!task.inQueue) forget(task);
}

void EventReconstructor::forget(RealTask& task) {
    const auto place = std::exchange(task.amongAlike, std::nullopt);
    if (!place) return;
    const auto alike = m_alike.find(task.hash);
    alike.value()->erase(*place);
    if (alike->second->empty()) m_alike.erase(alike);
}

EventReconstructor::TaskPtr EventReconstructor::findAlike(
    std::uint32_t hash, const std::function<bool(const RealTask&)>& test) const {
    const auto alike = m_alike.find(hash);
    if (alike == m_alike.end()) return nullptr;
    const auto found =
        std::ranges::find_if(*alike->second, [&test](const TaskPtr& task) { return test(*task); });
    return found != alike->second->end() ? *found : nullptr;
}

void EventReconstructor::cancel(Thread& thread, std::uint32_t future, bool interrupts) {
    const auto isOpen = [](const RealTask& each) {
        return each.state >= State::Queued && each.state != State::Over;
    };
    TaskPtr task = findAlike(future, isOpen);
    const auto consider = [&](const TaskPtr& own) {
        if (!task && own && own->isKnownAs(future) && isOpen(*own)) task = own;
    };
    consider(thread.lastRequest);
    if (const Level* run = runOf(thread)) {
        for (const MadeCall& call : run->calls) consider(call.task);
    }
    if (!task) return;
    if (CallFacts* facts = factsOf(*task)) ++(interrupts ? facts->interrupted : facts->cancelled);
    m_listener.hear(task->pool, event::CancelAsked{task->id, task->thread, interrupts, task->showsInQueue});
    if (task->state != State::Running) {
        seal(*task, Fate::Cancelled);
    } else if (interrupts) {
        task->interruptedAt = m_now;
    }
}

void EventReconstructor::remove(const Record& record) {
    const int pool = placeOf(m_placeOfPool, record.numbers[0]);
    if (TaskPtr task = findAlike(record.numbers[1],
                                 [pool](const RealTask& each) { return each.pool == pool && each.inQueue; }))
        dropQueued(std::move(task), Fate::Cancelled);
}

void EventReconstructor::purge(int pool) {
    if (pool < 0) return;
    const RealTask::List queued = m_pools[pool].queue;
    for (const TaskPtr& task : queued) {
        if (task->state == State::Over) dropQueued(task, Fate::Cancelled);
    }
}

}  // namespace poolscope
