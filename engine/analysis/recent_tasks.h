#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "poolscope/pool/task.h"

namespace poolscope {

/// The last few tasks that met some fate.
class RecentTasks {
public:
    void add(TaskId task) { m_ring.at(m_added++ % m_ring.size()) = task; }

    std::vector<TaskId> oldestFirst() const {
        std::vector<TaskId> tasks;
        for (std::size_t index = m_added - std::min(m_added, m_ring.size()); index < m_added; ++index)
            tasks.push_back(m_ring.at(index % m_ring.size()));
        return tasks;
    }

private:
    std::array<TaskId, 16> m_ring{};
    std::size_t m_added = 0;
};

}  // namespace poolscope
