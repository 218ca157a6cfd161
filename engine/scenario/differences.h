#pragma once

#include <optional>
#include <string>
#include <vector>

#include "poolscope/scenario/scenario.h"

namespace poolscope {

/// Returns what this key of `--set` holds when the scenario begins, without quotes. It is empty for a key of
/// a source that the scenario leaves out.
std::optional<std::string> valueOfKey(const Scenario& scenario, std::string_view key);

/// Returns each KEY=VALUE of `--set` that it takes to give one scenario the nodes and the load of another. A
/// trace is named without its folder.
std::vector<std::string> assignmentsBetween(const Scenario& from, const Scenario& to);

/// Applies what `assignmentsBetween` returned. A trace that is not the scenario's own is left unread. Throws
/// `ScenarioError`.
Scenario withAssignments(const Scenario& scenario, const std::vector<std::string>& assignments);

}  // namespace poolscope
