#pragma once

#include "poolscope/scenario/setup.h"
#include "poolscope/text/phrase.h"

namespace poolscope::codegen {

/// What to change in one place, in the keys of the product that a node came from.
struct SettingsDiff {
    Phrase place;  // An example is "where orders is made".
    std::vector<std::string> removed;
    std::vector<std::string> added;
    std::vector<Phrase> notes;
};

/// Matches the nodes by name. A node whose product can be set up in two ways gets an entry for each.
std::vector<SettingsDiff> diffOf(const Setup& before, const Setup& after);

/// Returns what `export --diff` prints.
std::string textOf(const std::vector<SettingsDiff>& diffs);

/// These return every key that the node's product has, as if each were added.
std::vector<SettingsDiff> allKeysOf(const PoolSetup& pool);
std::vector<SettingsDiff> allKeysOf(const ResourceSetup& resource);

}  // namespace poolscope::codegen
