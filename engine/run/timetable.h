#pragma once

#include <map>

#include "poolscope/runtime/runtime.h"
#include "poolscope/runtime/scope_exit.h"

namespace poolscope {

/// Items that one thread takes up as each falls due: by time, then in the order added.
/// Use it under its owner's lock.
template <class Item>
class Timetable {
public:
    explicit Timetable(Runtime& runtime) : m_runtime(runtime) {}

    void add(Instant at, Item item) {
        m_items.emplace(at, std::move(item));
        if (m_waiter != nullptr) m_runtime.unpark(*m_waiter);
    }

    bool hasDueBy(Instant instant) const { return !m_items.empty() && m_items.begin()->first <= instant; }

    /// Waits for the next item, letting go of `held` meanwhile.
    Item take(Mutex& held, Timer timer = Timer::Foreground) POOLSCOPE_REQUIRES(held) {
        m_waiter = &m_runtime.current();
        const ScopeExit leave([this] { m_waiter = nullptr; });
        while (!hasDueBy(m_runtime.now())) {
            m_runtime.parkUnlocked(held, m_items.empty() ? endless : m_items.begin()->first, timer);
        }
        return std::move(m_items.extract(m_items.begin()).mapped());
    }

    /// Returns the items that are yet to be taken.
    const std::multimap<Instant, Item>& pending() const { return m_items; }

private:
    Runtime& m_runtime;
    std::multimap<Instant, Item> m_items;
    Thread* m_waiter = nullptr;
};

}  // namespace poolscope
