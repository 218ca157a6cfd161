#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <vector>

#include "poolscope/pool/settings.h"

namespace poolscope {

/// A queue whose order can change while it holds items. Has no lock and no capacity of its own.
/// Invariant: the entries are a heap under Order::Priority, and otherwise stand in order of arrival.
template <class Item>
class OrderedQueue {
public:
    int size() const { return static_cast<int>(m_entries.size()); }
    bool empty() const { return m_entries.empty(); }

    /// The item that would leave next.
    const Item& head() const {
        return m_order == Order::Lifo ? m_entries.back().item : m_entries.front().item;
    }

    void push(Item item, int priority) {
        m_entries.push_back({std::move(item), m_arrivals++, priority});
        if (m_order == Order::Priority) std::ranges::push_heap(m_entries, leavesLater);
    }

    Item pop() {
        if (m_order == Order::Priority) std::ranges::pop_heap(m_entries, leavesLater);
        const bool fromFront = m_order == Order::Fifo;
        Item item = std::move(fromFront ? m_entries.front().item : m_entries.back().item);
        if (fromFront) {
            m_entries.pop_front();
        } else {
            m_entries.pop_back();
        }
        return item;
    }

    void setOrder(Order order) {
        if (order == m_order) return;
        if (m_order == Order::Priority) std::ranges::sort(m_entries, {}, &Entry::arrival);
        m_order = order;
        if (m_order == Order::Priority) std::ranges::make_heap(m_entries, leavesLater);
    }

    template <class Predicate>
    std::vector<Item> extractIf(Predicate matches) {
        std::vector<Item> extracted;
        std::erase_if(m_entries, [&](const Entry& entry) {
            if (!matches(entry.item)) return false;
            extracted.push_back(entry.item);
            return true;
        });
        if (m_order == Order::Priority) std::ranges::make_heap(m_entries, leavesLater);
        return extracted;
    }

    template <class Predicate>
    void eraseFirst(Predicate matches) {
        const auto found = std::ranges::find_if(m_entries, matches, &Entry::item);
        if (found != m_entries.end()) m_entries.erase(found);
        if (m_order == Order::Priority) std::ranges::make_heap(m_entries, leavesLater);
    }

    /// Every item, in the order in which they would leave.
    std::vector<Item> inOrder() const {
        OrderedQueue rest = *this;
        std::vector<Item> items;
        items.reserve(m_entries.size());
        while (!rest.empty()) items.push_back(rest.pop());
        return items;
    }

private:
    struct Entry {
        Item item;
        std::uint64_t arrival;
        int priority;
    };

    static bool leavesLater(const Entry& one, const Entry& other) {
        return one.priority != other.priority ? one.priority < other.priority : one.arrival > other.arrival;
    }

    std::deque<Entry> m_entries;
    std::uint64_t m_arrivals = 0;
    Order m_order = Order::Fifo;
};

}  // namespace poolscope
