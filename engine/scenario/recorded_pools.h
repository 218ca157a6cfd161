#pragma once

#include "poolscope/recording/recording.h"
#include "poolscope/scenario/setup.h"

namespace poolscope {

/// A pool as its recording has it.
struct RecordedPool {
    const Recording* recording = nullptr;
    const CastPool* cast = nullptr;
    const PoolFacts* facts = nullptr;
};

/// The recorded pool whose work this pool does, whatever it is called now. There is none once the scenario
/// gives those tasks work of their own, since that asks what would happen if the work were different.
std::optional<RecordedPool> recordedPoolOf(const Setup& setup, PoolId pool);

/// Whether some pool does the work of the recorded one that has this name. With no such recorded pool, any
/// will do.
bool hasRecordedWork(const Setup& setup, const std::string& recordedName);

}  // namespace poolscope
