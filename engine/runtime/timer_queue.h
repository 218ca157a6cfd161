#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "poolscope/runtime/timer_heap.h"

namespace poolscope {

/// A queue of sleepers, earliest first. This is the virtual clock's hottest code. A few are quicker to keep
/// sorted than in a heap, so a short list holds all those of a small run, and a heap takes the overflow.
template <class Sleeper>
class TimerQueue {
public:
    using Entry = TimerHeap<Sleeper>::Entry;

    /// The sleeper that is due next. This is small enough to be returned in registers.
    struct Due {
        Instant at;
        Sleeper* sleeper;
    };

    bool empty() const { return m_listed == 0 && m_heap.empty(); }
    const Entry& top() const { return topIsListed() ? m_list[m_listed - 1] : m_heap.top(); }

    /// Adds a sleeper, which must not be in the queue already.
    void add(const Entry& entry) {
        if (!hasPlaceFor(entry)) {
            m_heap.add(entry);
            return;
        }
        insertBelow(m_listed++, entry);
    }

    Due pop() {
        if (!topIsListed()) return popHeap();
        const Entry& first = m_list[--m_listed];
        first.sleeper->heapIndex = notInHeap;
        return {first.at, first.sleeper};
    }

    /// Has the effect of `add` and then `pop`, which is what each wait needs.
    Due exchange(const Entry& entry) {
        if (m_listed == 0 || !m_heap.empty()) [[unlikely]]
            return addAndPop(entry.at, entry.order, entry.sleeper);
        const Entry& top = m_list[m_listed - 1];
        if (entry.before(top)) return {entry.at, entry.sleeper};
        const Due first{top.at, top.sleeper};
        insertBelow(m_listed - 1, entry);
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

    void insertBelow(std::size_t vacancy, const Entry& entry) {
        Entry* place = &m_list[vacancy];
        for (; place != m_list.data() && place[-1].before(entry); --place) *place = place[-1];
        *place = entry;
        entry.sleeper->heapIndex = inList;
    }

    [[gnu::noinline]] Due addAndPop(Instant at, std::uint64_t order, Sleeper* sleeper) {
        add({at, order, sleeper});
        return pop();
    }

    [[gnu::noinline]] Due popHeap() {
        const Entry first = m_heap.pop();
        return {first.at, first.sleeper};
    }

    bool topIsListed() const {
        return m_heap.empty() || (m_listed > 0 && m_list[m_listed - 1].before(m_heap.top()));
    }

    /// The list's last places are kept for sleepers that will leave at once, as most woken ones do.
    bool hasPlaceFor(const Entry& entry) const {
        return m_listed < placesForAny ||
               (m_listed < m_list.size() && (m_heap.empty() || entry.before(m_heap.top())));
    }

    std::array<Entry, placesForAny + 8> m_list{};  // The list is sorted with the latest first.
    std::size_t m_listed = 0;
    TimerHeap<Sleeper> m_heap;
};

}  // namespace poolscope
