#pragma once

#include <array>
#include <cstdint>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace poolscope {

struct ThreadEntry {
    std::uint32_t number = 0;  // This is the JVM's id of the thread.
    bool isRecent = false;
};

/// Holds a state for each thread of a JVM. Virtual threads come in millions, and no record says that one has
/// ended. So a thread counts as ended if its state `isAtRest` and it is silent from one sweep to the next.
template <std::derived_from<ThreadEntry> State>
class ThreadTable {
public:
    /// The agent follows at most this many threads at once, so few that still live stay silent for so long.
    static constexpr std::size_t newBetweenSweeps = 1 << 15;

    /// The reference lasts until the next sweep.
    State& operator[](std::uint32_t number) {
        State*& state = m_cache[number % m_cache.size()];
        if (state == nullptr || state->number != number) state = &m_states[number];
        state->number = number;
        state->isRecent = true;
        return *state;
    }

    void sweepIfDue(const auto& onEnded) {
        if (size() < m_sweepAt) return;
        for (auto entry = m_states.begin(); entry != m_states.end();) {
            const bool hasEnded = !std::exchange(entry->second.isRecent, false) && entry->second.isAtRest();
            if (hasEnded) onEnded(entry->first);
            entry = hasEnded ? m_states.erase(entry) : std::next(entry);
        }
        m_cache = {};
        m_sweepAt = size() + newBetweenSweeps;
    }

    std::size_t size() const { return m_states.size(); }
    auto all() { return std::views::values(m_states); }
    auto all() const { return std::views::values(m_states); }

private:
    std::unordered_map<std::uint32_t, State> m_states;
    std::array<State*, 256> m_cache{};  // Sparing the map's division saves 6 % of a reading.
    std::size_t m_sweepAt = newBetweenSweeps;
};

}  // namespace poolscope
