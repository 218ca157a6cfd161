#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// What files and reports call one value of a closed set. Each table is in the order of its enum.
struct Name {
    std::string_view own;
    std::string_view java;  // also accepted
};

template <class Enum>
inline constexpr std::array<Name, 0> namesOf{};

template <>
inline constexpr auto namesOf<PolicyKind> = std::to_array<Name>({
    {"abort", "AbortPolicy"},
    {"discard", "DiscardPolicy"},
    {"discard-oldest", "DiscardOldestPolicy"},
    {"caller-runs", "CallerRunsPolicy"},
    {"compensate"},
    {"block"},
    {"retry"},
    {"new-thread"},
});
template <>
inline constexpr auto namesOf<Order> = std::to_array<Name>({{"fifo"}, {"lifo"}, {"priority"}});
template <>
inline constexpr auto namesOf<Growth> = std::to_array<Name>({{"queue-first"}, {"threads-first"}});
template <>
inline constexpr auto namesOf<WhenExhausted> = std::to_array<Name>(
    {{"block", "WHEN_EXHAUSTED_BLOCK"}, {"fail", "WHEN_EXHAUSTED_FAIL"}, {"grow", "WHEN_EXHAUSTED_GROW"}});
template <>
inline constexpr auto namesOf<OnTimeout> =
    std::to_array<Name>({{"interrupt", "cancel(true)"}, {"cancel", "cancel(false)"}, {"give-up"}});
template <>
inline constexpr auto namesOf<Action> =
    std::to_array<Name>({{"purge"}, {"shutdown"}, {"shutdown-now"}, {"release"}});
template <>
inline constexpr auto namesOf<Shape> =
    std::to_array<Name>({{"fixed"}, {"exponential"}, {"uniform"}, {"lognormal"}});
template <>
inline constexpr auto namesOf<Server> =
    std::to_array<Name>({{"tomcat9"}, {"tomcat10", "tomcat11"}, {"apache", "httpd"}, {"nginx"}});
template <>
inline constexpr auto namesOf<PatternKind> = std::to_array<Name>({{"spike"}, {"ramp"}, {"wave"}});
template <>
inline constexpr auto namesOf<Fate> = std::to_array<Name>({{"completed"},
                                                           {"failed"},
                                                           {"interrupted"},
                                                           {"cancelled"},
                                                           {"rejected"},
                                                           {"discarded"},
                                                           {"evicted"},
                                                           {"compensated"},
                                                           {"drained"},
                                                           {"unfinished"}});
template <>
inline constexpr auto namesOf<Runner> = std::to_array<Name>({{"none"}, {"worker"}, {"caller"}, {"extra"}});
template <>
inline constexpr auto namesOf<PoolState> =
    std::to_array<Name>({{"running"}, {"shutting-down"}, {"terminated"}});

template <class Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf<Enum>.at(static_cast<std::size_t>(value)).own;
}

template <class Enum>
constexpr auto valuesOf() {
    std::array<Enum, namesOf<Enum>.size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index) values[index] = static_cast<Enum>(index);
    return values;
}

/// A value's name without its letter case, dashes, underscores and spaces.
std::string foldedName(std::string_view name);

/// A key in its usual spelling: `Keep-Alive` and `keepAlive` are both `keep_alive`.
std::string foldedKey(std::string_view key);

std::optional<std::size_t> findName(std::span<const Name> names, std::string_view text);

template <class Enum>
std::optional<Enum> named(std::string_view text) {
    const std::optional<std::size_t> index = findName(namesOf<Enum>, text);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

/// The candidate that is fewest edits away from `text`. There must be at least one.
std::string_view nearestName(std::string_view text, std::span<const std::string_view> candidates);

}  // namespace poolscope
