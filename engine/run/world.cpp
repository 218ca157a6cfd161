#include "poolscope/run/world.h"

#include <algorithm>

#include "poolscope/run/scenario_task.h"

namespace poolscope {
namespace {

PolicyChain chainFor(const PolicySpecs& specs) {
    PolicyChain chain;
    for (const PolicySpec& spec : specs) chain.push_back(rowOf(spec.kind).make(spec));
    return chain;
}

/// A run prestarts from one of its own threads, where reaching the limit on threads is no error.
PoolSettings withoutPrestart(PoolSettings settings) {
    settings.prestart = false;
    return settings;
}

}  // namespace

World::World(PacedRuntime& clock, Journal& events, const Setup& setup, TaskId entries)
    : runtime(clock),
      journal(events),
      listener(events, 0),
      workClock(clock, events),
      processor(clock, events, setup.cores),
      connections(
          clock, setup.connections.value_or(ObjectPoolSettings{}),
          [] { return std::make_unique<Connection>(); }, &listener),
      executor(clock, withoutPrestart(setup.pool), chainFor(setup.policies), &listener),
      m_nextId(entries) {}

TaskPtr World::announce(const Arrival& arrival, Origin origin) {
    if (runtime.halted())
        runtime.sleepUntil(endless, Interrupts::Ignored);  // a busy caller may never wait otherwise
    const TaskId id = arrival.id != noTask ? arrival.id : takeId();
    journal.record(event::Sent{id, runtime.current().id, arrival.job.group, origin, arrival.due});
    return executor.makeTask<ScenarioTask>(*this, arrival.job,
                                           TaskOptions{arrival.job.priority, id, arrival.due});
}

TaskPtr World::submit(const Arrival& arrival, Origin origin) {
    TaskPtr task = announce(arrival, origin);
    return executor.execute(task) ? task : nullptr;
}

void World::send(const Arrival& arrival, Origin origin, Instant stop) {
    if (sendOnce(arrival, origin)) return;
    for (int retries = arrival.job.retries; retries > 0 && runtime.now() < stop; --retries) {
        runtime.settle();
        if (sendOnce({arrival.job, runtime.now(), arrival.id}, Origin::Retry)) return;
    }
}

/// False after a rejection or a timeout.
bool World::sendOnce(const Arrival& arrival, Origin origin) {
    if (arrival.job.wait == noWait) return executor.executeUnsettled(announce(arrival, origin));
    TaskPtr task = submit(arrival, origin);
    if (!task) return false;
    const FutureBase future = executor.futureOf(std::move(task));
    if (future.wait(arrival.job.wait, Interrupts::Ignored) != WaitEnd::TimedOut) return true;
    if (arrival.job.onTimeout != OnTimeout::GiveUp) {
        future.cancel(arrival.job.onTimeout == OnTimeout::Interrupt);
        runtime.settle();
    }
    return false;
}

void World::apply(const Change& change, const Setup& setup) {
    if (change.pool.policy) {
        executor.setPolicies(chainFor(*change.pool.policy));
        const auto deferring =
            std::ranges::find(*change.pool.policy, PolicyKind::Compensate, &PolicySpec::kind);
        if (deferring != change.pool.policy->end()) executor.redeliverEvery(deferring->redeliverEvery);
    }
    if (change.pool.settings != PoolChange{}) executor.change(change.pool.settings);
    if (change.connections && setup.connections) connections.change(*setup.connections);
    if (change.machine) processor.setCores(setup.cores);
    if (change.stall) workClock.stall(*change.stall);
    if (change.action == Action::Purge) executor.purge();
    if (change.action == Action::Shutdown) executor.shutdown();
    if (change.action == Action::ShutdownNow) executor.shutdownNow();
    if (change.action == Action::Release) {
        const auto named = std::ranges::find(setup.sources, change.source.value_or(""), &Load::name);
        workClock.release(change.source ? std::optional<GroupId>(named - setup.sources.begin())
                                        : std::nullopt);
    }
}

}  // namespace poolscope
