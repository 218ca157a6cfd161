#pragma once

#include <deque>

#include "poolscope/events/event.h"
#include "poolscope/scenario/names.h"

namespace poolscope {

/// The life of one task. A time that it has not reached is `endless`.
struct TaskRecord {
    Instant submitted = endless;
    Instant started = endless;
    Instant ended = endless;
    Fate fate = Fate::Unfinished;
    Runner runner = Runner::None;
    bool timedOut = false;

    bool unsent() const { return submitted == endless; }
    std::string_view fateName() const { return unsent() ? "unsent" : nameOf(fate); }
    bool operator==(const TaskRecord&) const = default;
};

/// Folds events into a record for every task, indexed by id.
class TaskLog {
public:
    explicit TaskLog(std::size_t entries) : m_records(entries) {}

    void add(const Event& event);
    std::deque<TaskRecord> take() { return std::move(m_records); }

private:
    TaskRecord& recordOf(TaskId task);

    std::deque<TaskRecord> m_records;
};

}  // namespace poolscope
