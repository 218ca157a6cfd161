#pragma once

#include "poolscope/recording/recording.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// What is missing from a recording, or only inferred. It holds for what really happened as for a what-if.
std::vector<Phrase> gapsIn(const Recording& recording);

/// Says that the workers spent a notable part of the recording on tasks that the figures do not count.
std::optional<Phrase> noteOnBacklog(const Recording& recording);

/// What a replay of it assumes.
std::vector<Phrase> caveatsOnReplay(const Recording& recording);

std::optional<ObservedLimit> hiddenLimitIn(const Recording& recording);

}  // namespace poolscope
