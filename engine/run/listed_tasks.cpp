#include "poolscope/run/listed_tasks.h"

#include "poolscope/scenario/system.h"

namespace poolscope {

ListedTasks::ListedTasks(World& world, const Scenario& scenario, const Setup& opening)
    : m_world(world),
      m_firstGroup(static_cast<GroupId>(scenario.sources.size()) +
                   (isSystem(scenario) ? opening.nodes.poolCount() : 0)),
      m_opening(opening),
      m_seeds(DrawSeed(static_cast<std::uint64_t>(scenario.seed)).part(0)),
      m_mutex(world.runtime.threading()),
      m_timetable(world.runtime) {
    TaskId id = 0;
    for (const TaskEntry& entry : scenario.tasks) list(entry, id++);
}

void ListedTasks::start() {
    m_world.runtime.spawn(Role::Arrivals, [this] { arrive(); });
}

void ListedTasks::add(const TaskEntry& entry) {
    const Lock lock(m_mutex);
    list(entry, noTask);
}

void ListedTasks::list(const TaskEntry& entry, TaskId id) {
    const auto [place, isNew] = m_callers.try_emplace(entry.caller);
    Caller& caller = place->second;
    if (isNew) {
        caller.id = m_firstGroup + static_cast<GroupId>(m_callers.size()) - 1;
        caller.group = std::make_unique<CallerGroup>(m_world, caller.id, Origin::Entry, endless);
        m_unstaffed.push_back(caller.group.get());
        m_world.journal.record(event::GroupFormed{caller.id, m_world.journal.announce(entry.caller)});
    }
    Job job = plainJob(changed(Traits{}, entry.keys, m_opening), caller.id);
    job.pool = findPool(m_opening, entry.pool).value_or(0);
    job.calls = m_world.calls.plan(callsFrom(entry.calls, m_opening));
    job.isEarlier = m_world.replay.entriesAreEarlier;
    job.seed = m_seeds.part(m_listed++);
    m_timetable.add(entry.at, {caller.group.get(), {job, entry.at, id}});
}

Instant ListedTasks::nextUsefulArrival() {
    const Lock lock(m_mutex);
    for (const auto& [at, listed] : m_timetable.pending()) {
        if (listed.group->hasFreeCaller()) return at;
    }
    return endless;
}

void ListedTasks::arrive() {
    const Lock lock(m_mutex);
    const auto staff = [this] {
        m_mutex.assertHeld();
        for (CallerGroup* group : std::exchange(m_unstaffed, {})) group->setCallers(1);
    };
    staff();
    while (true) {
        const Listed next = m_timetable.take(m_mutex, Timer::Background);
        staff();
        next.group->add(next.arrival);
    }
}

}  // namespace poolscope
