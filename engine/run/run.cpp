#include "poolscope/run/run.h"

#include <algorithm>

#include "poolscope/run/agenda.h"
#include "poolscope/run/listed_tasks.h"
#include "poolscope/run/scheduled_jobs.h"
#include "poolscope/run/source.h"

namespace poolscope {

namespace {

/// A caller may wait for a result that never comes, or be held by a policy in a pool that never moves.
bool callersMayHang(const Scenario& scenario) {
    const auto waits = [](const LoadKeys& load) { return load.task.wait == endless; };
    const auto holds = [](const PoolKeys& pool) { return pool.policy && holdsCaller(*pool.policy); };
    return std::ranges::any_of(scenario.sources, waits, &SourceEntry::load) ||
           std::ranges::any_of(scenario.nodes.pools, holds) ||
           std::ranges::any_of(scenario.changes, waits, &Change::load) ||
           std::ranges::any_of(scenario.changes, holds, &Change::pool);
}

}  // namespace

struct Run::Parts {
    Parts(PacedRuntime& clock, Scenario played, EventSink sink, Delivery delivery,
          const ReplayOptions& replay)
        : runtime(clock),
          scenario(std::move(played)),
          opening(initialSetup(scenario)),
          journal(clock, std::move(sink), delivery,
                  std::min<std::int64_t>(opening.heapTasks + 1LL, limit::waitingTasks)),
          world(clock, journal, opening, std::ssize(scenario.tasks), replay),
          listed(world, scenario, opening),
          agenda(clock, opening, scenario.changes, std::bind_front(&Parts::apply, this)) {
        for (GroupId id = 0; id < std::ssize(scenario.sources); ++id) {
            const SourcePlan plan{scenario.sources[id], opening.sources[id], id, scenario.seed,
                                  scenario.duration == endless && callersMayHang(scenario)};
            sources.push_back(plan.load.pace == Pace::Think || plan.load.tracedClients() > 0
                                  ? makeClosedSource(world, plan)
                                  : makeOpenSource(world, plan));
        }
    }

    /// Runs on the run's first thread, and starts the others.
    void direct() {
        if (!world.replay.entriesAreEarlier) world.occupyWorkers(opening);
        world.prestart(opening);
        scheduleJobs(world, opening, scenario.seed);
        agenda.applyOpening();
        for (const auto& source : sources) source->start();
        listed.start();
        agenda.follow();
    }

    void apply(const Change& change, const Setup& result) {
        journal.record(event::ChangeApplied{journal.announce(change)});
        world.apply(change, result);
        for (std::size_t index = 0; index < sources.size(); ++index) {
            if (appliesTo(change, result.sources[index]))
                sources[index]->change(keysForSources(change), result.sources[index]);
        }
    }

    Instant nextMicrosecond() {
        const auto taken = std::chrono::floor<std::chrono::microseconds>(std::max(runtime.now(), lastPosted));
        return lastPosted = taken + std::chrono::microseconds(1);
    }

    PacedRuntime& runtime;
    Scenario scenario;
    Setup opening;
    Journal journal;
    World world;
    ListedTasks listed;
    Agenda agenda;
    std::vector<std::unique_ptr<Source>> sources;
    Instant lastPosted{};
};

Run::Run(PacedRuntime& runtime, Scenario scenario, EventSink sink, Delivery delivery,
         const ReplayOptions& replay)
    : m_parts(std::make_unique<Parts>(runtime, std::move(scenario), std::move(sink), delivery, replay)) {
    try {
        runtime.spawn(Role::Changes, [parts = m_parts.get()] { parts->direct(); });
    } catch (const Abandoned&) {  // NOLINT(bugprone-empty-catch): the runtime has halted, which
                                  // `limitReached` tells.
    }
}

Run::~Run() {
    m_parts->journal.close();
    m_parts->runtime.abandon();
}

void Run::playToEnd() {
    PacedRuntime& runtime = m_parts->runtime;
    if (m_parts->scenario.duration != endless) {
        runtime.advanceTo(m_parts->scenario.duration);
        return;
    }
    while (!runtime.halted()) {
        if (!runtime.advanceUntilQuiet(endless)) continue;
        Instant next = std::min(m_parts->world.nextUsefulChore(), m_parts->listed.nextUsefulArrival());
        for (const auto& source : m_parts->sources) next = std::min(next, source->nextUsefulArrival());
        if (next == endless) return;
        runtime.advanceTo(next);
    }
}

Instant Run::flush(Deadline deadline) {
    return m_parts->journal.flush(deadline);
}

Instant Run::post(Change change) {
    const Instant at = m_parts->nextMicrosecond();
    change.at = at;
    m_parts->agenda.add(std::move(change));
    return at;
}

Instant Run::post(TaskEntry task, int count) {
    task.at = m_parts->nextMicrosecond();
    for (int copy = 0; copy < count; ++copy) {
        m_parts->scenario.tasks.push_back(task);
        m_parts->listed.add(task);
    }
    return task.at;
}

Scenario Run::recorded() const {
    Scenario scenario = m_parts->scenario;
    scenario.changes = m_parts->agenda.changes();
    return scenario;
}

Limit Run::limitReached() const {
    if (!m_parts->runtime.halted()) return Limit::None;
    if (m_parts->journal.memoryRanShort()) return Limit::Memory;
    if (!m_parts->journal.tooManyWait()) return Limit::Threads;
    return m_parts->opening.heapTasks != unbounded ? Limit::Heap : Limit::WaitingTasks;
}

}  // namespace poolscope
