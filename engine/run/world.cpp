#include "poolscope/run/world.h"

#include <algorithm>
#include <tuple>

#include "poolscope/events/event_facts.h"
#include "poolscope/run/node_executor.h"
#include "poolscope/run/scenario_task.h"
#include "poolscope/scenario/observations.h"
#include "poolscope/scenario/system.h"

namespace poolscope {

World::World(PacedRuntime& clock, Journal& events, const Setup& setup, TaskId entries,
             const ReplayOptions& options)
    : replay(options),
      runtime(clock),
      journal(events),
      calls(clock, events),
      workClock(clock, events, withRoomForConnections(setup).size()),
      processor(clock, events, setup.cores),
      m_mutex(clock.threading()),
      m_nextId(entries) {
    const Setup::Nodes nodes = withRoomForConnections(setup);
    const auto listen = [&](NodeId pool, NodeId resource) {
        return m_listeners.emplace_back(events.listenerFor(pool, resource)).get();
    };
    for (const NodeId id : nodes.resourceIds())
        m_resources.push_back(std::make_unique<Resource>(clock, nodes.resource(id), listen(0, id)));
    for (NodeId id = 0; id < setup.nodes.poolCount(); ++id) {
        if (holdsCaller(setup.nodes.pool(id).policies)) m_aPolicyHolds = true;
        m_kinds.push_back(setup.nodes.pool(id).kind());
        m_executors.push_back(makeExecutor(clock, setup, id, listen(id, noNode)));
    }
}

void World::change(NodeId pool, const PoolChange& settings) {
    applyToExecutor(executor(pool), kindOf(pool), {settings});
}

void World::prestart(const Setup& setup) {
    for (NodeId pool = 0; pool < setup.nodes.poolCount(); ++pool) {
        if (setup.nodes.pool(pool).settings.prestart) change(pool, {.prestart = true});
    }
}

void World::occupyWorkers(const Setup& setup) {
    for (NodeId id = 0; id < setup.nodes.poolCount(); ++id) {
        const ObservedPool* observed = observedPoolOf(setup, id);
        if (observed == nullptr) continue;
        const PoolSettings settings = setup.nodes.pool(id).settings;
        const int workers = std::min(observed->heldFromBefore, usableWorkers(settings));
        if (workers == 0) continue;
        // Below core, each task gets a worker of its own.
        change(id, {.core = std::max(settings.core, workers)});
        for (int count = 0; count < workers; ++count) {
            const TaskId task = takeId();
            journal.record(event::Sent{task, 0, 0, Origin::Earlier, runtime.now()}, id);
            std::ignore = executor(id).execute(executor(id).makeTask<ScenarioTask>(
                *this, Job{.work = endless, .pool = id}, TaskOptions{0, task, beforeRecording}));
        }
        change(id, {.core = settings.core});
    }
}

Instant World::nextUsefulChore() const {
    Instant next = endless;
    for (const auto& each : m_executors) {
        if (const auto* pool = dynamic_cast<const Executor*>(each.get()))
            next = std::min(next, pool->nextUsefulChore());
    }
    return next;
}

/// Parks this thread for good if the run has halted, because a busy caller might otherwise never wait.
void World::stayIfHalted() {
    if (runtime.halted()) runtime.sleepUntil(endless, Interrupts::Ignored);
}

TaskPtr World::announce(const Arrival& arrival, Origin origin) {
    const TaskId id = arrival.id != noTask ? arrival.id : takeId();
    const Job& job = arrival.job;
    const Instant due = replay.dueAtSubmission ? runtime.now() : arrival.due;
    journal.record(
        event::Sent{id, runtime.current().id, job.group, job.isEarlier ? Origin::Earlier : origin, due},
        job.pool);
    return executor(job.pool).makeTask<ScenarioTask>(
        *this, job,
        TaskOptions{job.priority, id, job.isEarlier ? beforeRecording : due, job.isFork, job.isBare});
}

TaskPtr World::submit(const Arrival& arrival, Origin origin) {
    stayIfHalted();
    TaskPtr task = announce(arrival, origin);
    ExecutorService& pool = executor(arrival.job.pool);
    // A fork takes far less time than waking a thief, so the parent gets to its first join before any steal.
    const bool isAccepted = task->isFork() ? pool.executeUnsettled(task) : pool.execute(task);
    if (!isAccepted) task.reset();
    return task;
}

void World::send(const Arrival& arrival, Origin origin, Instant stop) {
    if (sendOnce(arrival, origin)) return;
    for (int retries = arrival.job.retries; retries > 0 && runtime.now() < stop; --retries) {
        runtime.settle();
        Arrival retry{arrival.job, runtime.now(), arrival.id};
        retry.job.again = true;
        if (sendOnce(retry, Origin::Retry)) return;
    }
}

[[gnu::flatten]] void World::sendWithoutWaiting(const Arrival& arrival, Origin origin) {
    if (!runtime.halted())
        std::ignore = executor(arrival.job.pool).executeUnsettled(announce(arrival, origin));
}

/// Returns false after a rejection or a timeout.
bool World::sendOnce(const Arrival& arrival, Origin origin) {
    if (arrival.job.wait == noWait) {
        stayIfHalted();
        return executor(arrival.job.pool).executeUnsettled(announce(arrival, origin));
    }
    TaskPtr task = submit(arrival, origin);
    if (!task) return false;
    const FutureBase future = executor(arrival.job.pool).futureOf(std::move(task));
    if (future.wait(arrival.job.wait, Interrupts::Ignored) != WaitEnd::TimedOut) return true;
    if (arrival.job.onTimeout != OnTimeout::GiveUp) {
        future.cancel(arrival.job.onTimeout == OnTimeout::Interrupt);
        runtime.settle();
    }
    return false;
}

void World::apply(const Change& change, const Setup& setup) {
    const NodeId pool = poolOf(setup, change);
    const NodeId resourceId = resourceOf(setup, change);
    if (change.pool.policy && holdsCaller(*change.pool.policy)) m_aPolicyHolds = true;
    applyToExecutor(executor(pool), kindOf(pool), change.pool);
    if (change.resource) resource(resourceId).change(setup.nodes.resource(resourceId).settings);
    if (change.machine) processor.setCores(setup.cores);
    if (change.stall) workClock.stall(resourceId, *change.stall);
    if (change.action) applyToExecutor(executor(pool), kindOf(pool), {}, change.action);
    if (change.action == Action::Release) {
        const auto named = std::ranges::find(setup.sources, change.source.value_or(""), &Load::name);
        workClock.release(change.source ? std::optional<GroupId>(named - setup.sources.begin())
                                        : std::nullopt);
    }
}

}  // namespace poolscope
