#pragma once

#include <iosfwd>
#include <map>
#include <span>

#include "poolscope/exchange/found_pool.h"
#include "poolscope/exchange/thread_dump.h"
#include "poolscope/scenario/traces.h"

namespace poolscope::exchange {

/// A longer text is refused.
inline constexpr std::size_t mostTextBytes = std::size_t{64} << 20;

/// A longer text is taken for a log, and searched only for rejection messages.
inline constexpr std::size_t mostCodeBytes = std::size_t{1} << 20;

/// One file, or one pasted text.
struct Clue {
    std::string name;
    std::string text;
    std::optional<TraceKeys> loadTest;  // in place of the text
    bool fromFolder = false;            // so it is no surprise if it has nothing
};

/// Reads a file that may be a load test. `server` is for an access log.
/// Throws `InputError` or `ScenarioError`.
Clue readClue(const std::string& path, std::optional<Server> server = {}, const TraceProgress& progress = {});

/// The same for a stream, which can only be a text.
Clue readClue(std::string name, std::istream& in);

/// The files under a folder that may tell of a pool: source, settings, logs and load tests, but not tests or
/// what a build has made. Throws `InputError` if there are none, or too many.
std::vector<Clue> readFolder(const std::string& path, std::optional<Server> server = {});

/// All that some clues say together.
struct Incident {
    FoundPools pools;  // at least one, and each can run
    DumpedPools threads;
    std::optional<TraceKeys> loadTest;
    std::vector<Phrase> kinds;  // what each clue was taken for
    bool servesHttp = false;    // by its settings or its controllers
    std::map<std::string, bool>
        asyncResults;  // of each executor that `@Async` names: whether a method returns one
};

/// Takes any mix of the files that docs/import.md lists. Throws `InputError`.
Incident readIncident(std::span<const Clue> clues);

/// The pools in one text.
FoundPools findPools(std::string_view bytes);

}  // namespace poolscope::exchange
