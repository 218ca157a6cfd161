#pragma once

#include <array>
#include <string>
#include <vector>

#include "poolscope/events/feed.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

/// Every code that a report can have.
std::vector<std::string_view> warningCodes();

/// Whether the warning with this code says that workers have stopped for good.
inline bool isStall(std::string_view code) {
    return code == "deadlock" || code == "hung-workers";
}

/// A change that is worth trying.
struct Remedy {
    Phrase label;
    Change change;
};

/// Something that is wrong with a run: its own numbers, the cause, and what to try.
struct Warning {
    std::string_view code;
    const char* title = "";
    Phrase text;
    std::optional<Remedy> remedy;

    std::optional<Phrase> doubt;   // the guess that it rests on, and what would settle that
    std::string pool;              // in a system, the pool or the set of connections that it is about
    std::vector<PoolId> explains;  // pools that are only full because of it

    bool isLike(const Warning& other) const { return code == other.code && pool == other.pool; }

    std::string message() const { return (doubt ? doubt->inEnglish() + ' ' : "") + text.inEnglish(); }
};

Warning limitWarning(Limit reached, Clock clock, Instant at);
Warning sampleLimitWarning(std::size_t samples);

}  // namespace poolscope
