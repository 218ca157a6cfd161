#pragma once

#include "poolscope/evidence/found_pool.h"

namespace poolscope::evidence {

/// A place in a log from which the blanks have been removed.
struct Message {
    std::string_view before;
    std::string_view text;    // This runs from the anchor on.
    std::string_view nearby;  // This has some pages of the log on each side.
};

struct MessageForm {
    enum Use : std::uint8_t {
        Each,
        First,
        LastResort,  // It has no counts of threads, so it is read only where no other message has any.
    };

    std::string_view anchor;
    /// Returns an empty `FoundPool` for text that only looks like such a message.
    FoundPool (*read)(const Message&) = nullptr;
    Use use = Each;
};

std::string_view following(std::string_view text, std::string_view label);
std::optional<double> countAfter(std::string_view text, std::string_view label);

/// Returns a count as the message gives it. `inferred` is for a momentary count that is taken as a limit.
Given counted(std::string_view label, std::optional<double> count, bool inferred);

/// Infers a limit on waiting, from the milliseconds that a caller did wait.
Given waited(std::string_view label, std::optional<double> milliseconds);

Basis untoldByMessage();

/// Takes a pool's name, core and max from a message in Dubbo's form, which dynamic-tp has copied.
void takeNameAndSizes(FoundPool& pool, std::string_view message, std::string_view nameLabel);

FoundPool refusingPool(FoundPool pool, bool shutDown);

/// Returns the pool for a message that names no count of threads.
FoundPool withoutCounts(FoundPool pool, bool shutDown = false);

/// Returns the connection pool for a timeout whose message names neither its size nor its wait.
FoundPool timedOutIn(FoundPool pool);

void noteActive(FoundPool& pool, std::optional<double> active, std::optional<double> workers);

/// Notes how many connections were lent as one was refused, and how many other threads waited.
void noteLent(FoundPool& pool, std::optional<double> lent, std::optional<double> waiting = {});

/// Notes that the pool had room for more connections, and could not open them.
void noteCannotConnect(FoundPool& pool, const Given& open);

}  // namespace poolscope::evidence
