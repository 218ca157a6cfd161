#pragma once

#include <deque>

#include "poolscope/run/roster.h"
#include "poolscope/run/world.h"

namespace poolscope {

/// Threads that share one stream of arrivals, and the backlog of those that found them all held up.
/// Thread-safe. Beyond the first few, a caller gets its thread only when the others are all busy.
class CallerGroup {
public:
    CallerGroup(World& world, GroupId id, Origin origin, Instant stop);

    void setCallers(int callers);
    void add(const Arrival& arrival);
    /// Works like `add`, for an arrival that is alone at its instant. On the virtual clock an idle caller
    /// then seldom has to be woken.
    void addLone(const Arrival& arrival);
    /// Returns true if an arrival would be sent now, and would not just join the backlog.
    bool hasFreeCaller() const;

private:
    struct Caller
        : boost::intrusive::list_base_hook<boost::intrusive::link_mode<boost::intrusive::normal_link>> {
        Thread* thread = nullptr;
        bool called = true;  // This is false while the caller is in the idle list.
    };

    void hire() POOLSCOPE_REQUIRES(m_mutex);
    void callOne() POOLSCOPE_REQUIRES(m_mutex);
    void serve(int number);

    World& m_world;
    GroupId m_id;
    Origin m_origin;
    Instant m_stop;
    mutable Mutex m_mutex;
    Roster m_roster POOLSCOPE_GUARDED_BY(m_mutex);
    std::deque<Arrival> m_backlog POOLSCOPE_GUARDED_BY(m_mutex);
    boost::intrusive::list<Caller> m_idle POOLSCOPE_GUARDED_BY(m_mutex);  // The longest idle is first.
    int m_threads POOLSCOPE_GUARDED_BY(m_mutex) = 0;
    int m_starting POOLSCOPE_GUARDED_BY(m_mutex) = 0;  // These callers have yet to look at the backlog.
};

}  // namespace poolscope
