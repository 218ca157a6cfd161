#pragma once

#include <array>
#include <string>
#include <vector>

#include "poolscope/run/run.h"
#include "poolscope/scenario/phrase.h"

namespace poolscope {

inline constexpr auto warningCodes = std::to_array<std::string_view>(
    {"after-shutdown", "burst-rejections", "caller-hangs", "caller-held-up", "cancelled-hold-slots",
     "connection-bound", "deadlock", "discard-oldest-hand-off", "limit-reached", "max-unreachable",
     "overloaded", "retry-storm", "silent-loss", "stale-queue", "stuck-worker"});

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

    std::string message() const { return text.inEnglish(); }
};

Warning limitWarning(Limit reached, Threading threading, Instant at);
Warning sampleLimitWarning(std::size_t samples);

}  // namespace poolscope
