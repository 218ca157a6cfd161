#pragma once

#include "poolscope/evidence/found_pool.h"

namespace poolscope::evidence {

/// A framework's pool with its default settings, from resources/presets.
struct Preset {
    std::string_view name;
    std::string surprise;
    FoundPool pool;
};

const std::vector<Preset>& presets();

/// Returns null if there is no such preset. Letter case and dashes do not matter.
const Preset* findPreset(std::string_view name);

/// Returns the pool of a preset that exists, for a reader to fill in.
FoundPool defaultsOf(std::string_view preset);

/// Removes the remarks, and returns one of each.
FoundPools takeRemarks(FoundPools& pools);

/// Makes pools that can run: the thread pools get the first connection pool. With no thread pool, each
/// connection pool gets a guessed one.
FoundPools paired(FoundPools pools);

}  // namespace poolscope::evidence
