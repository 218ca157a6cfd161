#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace poolscope {

/// What files and reports call one value of a closed set. Each table is in the order of its enum.
struct Name {
    std::string_view own;
    std::string_view java;  // This is Java's name, or another well-known one. It is also accepted.
};

template <class Enum>
inline constexpr std::array<Name, 0> namesOf{};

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

/// Returns a value's name without its letter case, dashes, underscores and spaces.
std::string foldedName(std::string_view name);

/// Returns a key in its usual spelling: `Keep-Alive` and `keepAlive` are both `keep_alive`.
std::string foldedKey(std::string_view key);

std::optional<std::size_t> findName(std::span<const Name> names, std::string_view text);

template <class Enum>
std::optional<Enum> named(std::string_view text) {
    const std::optional<std::size_t> index = findName(namesOf<Enum>, text);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

/// Returns the candidate that is fewest edits away from `text`. There must be at least one.
std::string_view nearestName(std::string_view text, std::span<const std::string_view> candidates);

}  // namespace poolscope
