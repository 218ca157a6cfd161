#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "poolscope/scenario/scenario.h"

namespace poolscope::evidence {

/// The threads of a dump that share a name, and run an executor's loop.
struct DumpedPool {
    std::string name;
    DumpCounts counts;
    int awaitingRedis = 0;  // These are among those that wait for a connection.
    bool ofTomcat = false;
    bool scheduled = false;
    int line = 0;

    int busy() const { return counts.workers - counts.idle; }
};

using DumpedPools = std::vector<DumpedPool>;

/// Adds the pools of each dump in a text whose lines end in \n. Of several dumps of one pool, the one in
/// which it was busiest is kept. Returns false if the text has none.
bool addPoolsInDump(std::string_view text, DumpedPools& pools);

}  // namespace poolscope::evidence
