#pragma once

#include <optional>
#include <string>
#include <vector>

#include "poolscope/evidence/import.h"

namespace poolscope::evidence {

/// The pools of one application, and how they are taken to call each other.
struct FoundSystem {
    struct Member {
        std::string name;
        FoundPool pool;
        std::optional<std::size_t> caller;  // the member whose tasks call it. The first has none
        bool awaited = true;
        bool callIsGuess = true;
        bool borrows = false;
    };

    std::vector<Member> members;      // each after its caller
    std::optional<FoundPool> lender;  // the member that the connections' values are kept with
    bool borrowingIsGuess = true;
    std::vector<Phrase> notes;

    /// The member that the evidence points at, or else the narrowest.
    std::size_t suspect = 0;
};

inline const std::string nameOfConnections = "db";

/// Empty unless several files tell of several pools, or a thread dump shows one pool waiting for another.
std::optional<FoundSystem> systemIn(const Incident& incident);

}  // namespace poolscope::evidence
