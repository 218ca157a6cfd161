#pragma once

#include "poolscope/scenario/key_reader.h"

namespace poolscope::tables {

// These functions read the tables of a lesson file. Each throws `ScenarioError`.

/// Returns the value as a table. If any keys are `known`, the table may have no others.
const toml::table& tableOf(const KeyReader& value, std::initializer_list<std::string_view> known);

std::optional<KeyReader> childOf(const KeyReader& table, std::string_view name);
KeyReader required(const KeyReader& table, std::string_view name);

/// Returns the items of a list. A single value stands for a list of one.
std::vector<KeyReader> itemsOf(const KeyReader& list);

std::string textOf(const KeyReader& value);
std::vector<std::string> textsOf(const std::optional<KeyReader>& list);

}  // namespace poolscope::tables
