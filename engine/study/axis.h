#pragma once

#include <optional>
#include <string>
#include <vector>

#include "poolscope/scenario/resources.h"

namespace poolscope {

inline constexpr std::size_t mostCombinations = 100'000;

/// This key sets core and max together.
inline constexpr std::string_view sizeKey = "pool.size";
inline constexpr std::string_view queueKey = "pool.queue";
inline constexpr std::string_view connectionsKey = "connections.size";

/// A key as `--set` takes it, and the values to try for it.
struct Axis {
    std::string key;
    std::vector<std::string> values;
};

struct Assignment {
    std::string key;
    std::string value;

    auto operator<=>(const Assignment&) const = default;
};

/// One value from each axis.
using Combination = std::vector<Assignment>;

/// A key of a pool, a resource or a source, in its parts. `name` is empty where it means the first.
struct KeyParts {
    std::string table;
    std::string name;
    std::string key;

    bool is(std::string_view ofTable, std::string_view ofKey) const {
        return table == ofTable && key == ofKey;
    }
    bool setsResourceSize() const { return named<ResourceKind>(table) && key == "size"; }
    bool setsWorkers() const { return is("pool", "size") || is("pool", "core") || is("pool", "max"); }
};

KeyParts partsOfKey(std::string_view path);

/// Reads KEY=VALUES, where VALUES is a list of values and ranges. Throws `InputError`.
Axis parseAxis(std::string_view text);

/// The last axis changes fastest. Throws `InputError` for a repeated key, or for too many combinations.
std::vector<Combination> combinationsOf(const std::vector<Axis>& axes);

/// Throws `InputError` if two axes would set one key.
void requireDistinct(const std::vector<Axis>& axes);

}  // namespace poolscope
