#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "poolscope/runtime/timer_heap.h"

namespace poolscope {

/// Sleepers, earliest first. This is the virtual clock's hottest code. A few are quicker to keep sorted than
/// in a heap, so a short list takes all of a small run's, and the heap what does not fit.
template <class Sleeper>
class TimerQueue {
public:
    using Entry = TimerHeap<Sleeper>::Entry;

    bool empty() const { return m_listed == 0 && m_heap.empty(); }
    const Entry& top() const { return topIsListed() ? m_list[m_listed - 1] : m_heap.top(); }

    /// Adds a sleeper that is not there.
    void add(const Entry& entry) {
        if (!hasPlaceFor(entry)) {
            m_heap.add(entry);
            return;
        }
        std::size_t index = m_listed++;
        for (; index > 0 && m_list[index - 1].before(entry); --index) m_list[index] = m_list[index - 1];
        m_list[index] = entry;
        entry.sleeper->heapIndex = inList;
    }

    Entry pop() {
        if (!topIsListed()) return m_heap.pop();
        const Entry first = m_list[--m_listed];
        first.sleeper->heapIndex = notInHeap;
        return first;
    }

    /// Takes the sleeper out, if it is there.
    void remove(Sleeper& sleeper) {
        if (sleeper.heapIndex == inList) {
            const auto listed = std::span(m_list).first(m_listed--);
            const auto place = std::ranges::find(listed, &sleeper, &Entry::sleeper);
            std::copy(place + 1, listed.end(), place);
            sleeper.heapIndex = notInHeap;
        } else if (sleeper.heapIndex != notInHeap) {
            m_heap.remove(sleeper);
        }
    }

private:
    static constexpr std::size_t inList = notInHeap - 1;
    static constexpr std::size_t placesForAny = 16;

    bool topIsListed() const {
        return m_heap.empty() || (m_listed > 0 && m_list[m_listed - 1].before(m_heap.top()));
    }

    /// The last places are kept for those who will leave at once, as most who are woken do.
    bool hasPlaceFor(const Entry& entry) const {
        return m_listed < placesForAny ||
               (m_listed < m_list.size() && (m_heap.empty() || entry.before(m_heap.top())));
    }

    std::array<Entry, placesForAny + 8> m_list{};  // latest first
    std::size_t m_listed = 0;
    TimerHeap<Sleeper> m_heap;
};

}  // namespace poolscope
