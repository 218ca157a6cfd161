#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "poolscope/runtime/span.h"

namespace poolscope {

/// A record is one thing that the agent saw. record_kinds.txt says what each kind holds.
struct Record {
    enum class Kind : std::uint8_t {
#include "record_kinds.inc"
        FirstUnknown,  // The reader skips this kind and all later ones.
    };

    Kind kind = Kind::Tick;
    Instant at{};
    std::uint32_t thread = 0;
    std::array<std::uint32_t, 4> numbers{};
    std::vector<std::string> texts;

    std::string text(std::size_t index) const { return index < texts.size() ? texts[index] : ""; }
};

enum class WaitOutcome : std::uint8_t { Woken, TimedOut, Interrupted, Threw };

inline WaitOutcome waitOutcomeIn(const Record& waitEnd) {
    return WaitOutcome(std::min(waitEnd.numbers[0], static_cast<std::uint32_t>(WaitOutcome::Threw)));
}

}  // namespace poolscope
