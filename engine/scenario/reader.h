#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// Parses and checks a scenario's TOML, after applying each KEY=VALUE of `overrides`. It opens no file, so
/// the traces stay unread. Throws `ScenarioError`.
Scenario parseScenario(std::string_view text, const std::vector<std::string>& overrides, bool mustEnd);

/// Returns the line of that text which has the key at this dotted path, or 0 if an override set the key.
int lineOfKey(std::string_view text, const std::vector<std::string>& overrides, std::string_view path);

}  // namespace poolscope
