#pragma once

#include "poolscope/run/caller_group.h"
#include "poolscope/run/timetable.h"

namespace poolscope {

/// Plays the `[[task]]` entries. Each named caller is a group of one. Thread-safe.
class ListedTasks {
public:
    /// `opening` says what the names of pools and connections mean, and must outlive this object.
    ListedTasks(World& world, const Scenario& scenario, const Setup& opening);

    void start();

    /// Adds an entry to a run that is under way.
    void add(const TaskEntry& entry);

    /// Returns when the next entry with a free caller is due. Other entries do not keep a run going.
    Instant nextUsefulArrival();

private:
    struct Caller {
        GroupId id = 0;
        std::unique_ptr<CallerGroup> group;
    };
    struct Listed {
        CallerGroup* group = nullptr;
        Arrival arrival;
    };

    void list(const TaskEntry& entry, TaskId id) POOLSCOPE_REQUIRES(m_mutex);
    void arrive();

    World& m_world;
    GroupId m_firstGroup;
    const Setup& m_opening;
    DrawSeed m_seeds;
    Mutex m_mutex;
    std::uint64_t m_listed POOLSCOPE_GUARDED_BY(m_mutex) = 0;
    std::map<std::string, Caller> m_callers POOLSCOPE_GUARDED_BY(m_mutex);
    std::vector<CallerGroup*> m_unstaffed POOLSCOPE_GUARDED_BY(m_mutex);
    Timetable<Listed> m_timetable POOLSCOPE_GUARDED_BY(m_mutex);
};

}  // namespace poolscope
