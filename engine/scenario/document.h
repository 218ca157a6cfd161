#pragma once

#include <string_view>

#include <toml++/toml.h>

namespace poolscope {

/// Parses TOML. Throws `ScenarioError`.
toml::table parseToml(std::string_view text);

/// Finds the value at a key as `--set` takes it. It is null if the document has none there.
const toml::node* findValue(toml::table& document, std::string_view path);

/// Applies one KEY=VALUE, such as `source.0.rate=50`. Throws `ScenarioError`.
void applyOverride(toml::table& document, std::string_view assignment);

/// Removes the key `format`, or throws `ScenarioError` if it is above `newest`. Call it before reading the
/// others, since a newer file may well have keys that this version does not know.
void takeFormat(toml::table& document, int newest);

/// Returns the line of the key at this dotted path, or of the nearest table above it that has one.
int lineOf(toml::table& document, std::string_view path);

}  // namespace poolscope
