#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace poolscope {

/// Returns the part of a thread's name that its pool gave it, up to the worker's number. Services put the
/// request that it serves in its name, and older recordings have such names whole. The agent has the same
/// rules, in ThreadNames.java, and one table of examples tests both.
std::string stemOfThreadName(std::string_view whole, bool isOnTask);

/// Finds what the names of a pool's threads have in common.
class PoolName {
public:
    /// Says when a name was read. A later kind is less likely to hold a request, so it displaces the others.
    enum class Seen : std::uint8_t { Never, OnTask, Idle, New };

    void add(std::string_view thread, Seen when);

    /// "orders-3" gives "orders". It is fit for a key, and may be empty.
    std::string name() const;

private:
    std::string m_stem;
    Seen m_when = Seen::Never;
};

}  // namespace poolscope
