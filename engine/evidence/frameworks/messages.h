#pragma once

#include "poolscope/evidence/found_pool.h"

namespace poolscope::evidence {

/// A place in a log that has no blanks.
struct Message {
    std::string_view before;
    std::string_view text;    // from the anchor on
    std::string_view nearby;  // some pages on each side
};

struct MessageForm {
    enum Use : std::uint8_t {
        Each,
        First,
        LastResort,  // it has no counts of threads, so it is read only where no other message has any
    };

    std::string_view anchor;
    FoundPool (*read)(const Message&) = nullptr;  // gives an empty `FoundPool` for what only looks like one
    Use use = Each;
};

std::string_view following(std::string_view text, std::string_view label);
std::optional<double> countAfter(std::string_view text, std::string_view label);

/// A count as the message gives it. `inferred` is for a count of the moment, taken as a limit.
Given counted(std::string_view label, std::optional<double> count, bool inferred);

/// A limit on waiting, from the milliseconds that a caller did wait.
Given waited(std::string_view label, std::optional<double> milliseconds);

FoundPool refusingPool(FoundPool pool, bool shutDown);
FoundPool withoutNumbers(std::string kind, bool shutDown);

/// For a message that names no count of threads.
FoundPool withoutCounts(FoundPool pool, bool shutDown = false);

void noteActive(FoundPool& pool, std::optional<double> active, std::optional<double> workers);

/// The pool had room for more connections, and could not open them.
void noteCannotConnect(FoundPool& pool, const Given& open);

}  // namespace poolscope::evidence
