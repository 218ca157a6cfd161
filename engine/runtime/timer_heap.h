#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <vector>

#include "poolscope/runtime/span.h"

namespace poolscope {

inline constexpr std::size_t notInHeap = std::numeric_limits<std::size_t>::max();

/// A binary heap of sleepers, earliest first. Each knows its own place (`heapIndex`), so that waking one
/// early takes logarithmic time and leaves nothing behind.
template <class Sleeper>
class TimerHeap {
public:
    struct Entry {
        Instant at;
        std::uint64_t order;  // This breaks ties within an instant.
        Sleeper* sleeper;

        /// Compares without a branch, which the processor could not predict. `at` is never `endless`.
        bool before(const Entry& other) const { return at < other.at + Span(order < other.order ? 1 : 0); }
    };

    bool empty() const { return m_entries.empty(); }
    const Entry& top() const { return m_entries.front(); }

    void add(const Entry& entry) {
        m_entries.push_back(entry);
        siftUp(m_entries.size() - 1, entry);
    }

    Entry pop() {
        const Entry first = top();
        const Entry last = m_entries.back();
        m_entries.pop_back();
        if (!empty()) siftDown(last);
        first.sleeper->heapIndex = notInHeap;
        return first;
    }

    void remove(Sleeper& sleeper) {
        siftUp(sleeper.heapIndex, {Instant::min(), 0, &sleeper});
        pop();
    }

private:
    void place(std::size_t index, const Entry& entry) {
        m_entries[index] = entry;
        entry.sleeper->heapIndex = index;
    }

    void siftUp(std::size_t index, const Entry& entry) {
        while (index > 0 && entry.before(m_entries[(index - 1) / 2])) {
            place(index, m_entries[(index - 1) / 2]);
            index = (index - 1) / 2;
        }
        place(index, entry);
    }

    void siftDown(const Entry& entry) {
        const std::size_t size = m_entries.size();
        std::size_t index = 0;
        for (std::size_t child = 1; child < size; child = (2 * index) + 1) {
            if (child + 1 < size)
                child += static_cast<std::size_t>(m_entries[child + 1].before(m_entries[child]));
            if (!m_entries[child].before(entry)) break;
            place(index, m_entries[child]);
            index = child;
        }
        place(index, entry);
    }

    std::vector<Entry> m_entries;
};

}  // namespace poolscope
