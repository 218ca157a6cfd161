#pragma once

#include <array>
#include <span>

#include "poolscope/analysis/warnings/system_case.h"

namespace poolscope::rule {

/// Which warnings stand in for which. An `Aside` is given whatever else is.
enum class Rank : std::uint8_t {
    Gap,  // in the evidence, so that no cause can be named
    Cause,
    Symptom,  // only the first, and only if no cause was found
    Aside,
};

struct Rule {
    std::string_view code;
    const char* title = "";
    Found (*judge)(const Case&) = nullptr;                      // one pool, alone or in a system
    FoundInSystem (*judgeSystem)(const SystemCase&) = nullptr;  // what lies between the pools
    Rank rank = Rank::Aside;
    bool episodic = false;     // a run's report has it if any stretch does
    bool sinceChange = false;  // the window judges it only on what followed the last change
    std::array<std::string_view, 2>
        yieldsTo;  // warnings that explain it, or whose advice it would contradict
};

/// The gravest first.
std::span<const Rule> rules();
const Rule& ruleFor(std::string_view code);

/// The guess that a rule's finding would rest on, and what would settle that.
std::optional<Phrase> doubtAbout(const Rule& rule, const Examiner& examiner);

}  // namespace poolscope::rule
