#pragma once

#include <iosfwd>

#include "poolscope/trace/trace_file.h"

namespace poolscope::evidence {

/// A longer text is refused.
inline constexpr std::size_t mostTextBytes = std::size_t{64} << 20;
/// A longer text is taken for a log, and searched only for rejection messages.
inline constexpr std::size_t mostCodeBytes = std::size_t{1} << 20;

/// Says what is expected of a file. That decides what is said if it has no pool, or cannot be parsed.
enum class Expected : std::uint8_t {
    Evidence,      // The user named the file.
    MainSettings,  // It is a folder's application.yml or server.xml. Without it, defaults pass for truth.
    Definitions,   // This is a folder's other source and settings, most of which have no pool.
    Output,        // This is a folder's log, dump or results.
    Little,        // This is any other text in a folder.
};

/// One file, or one pasted text.
struct Clue {
    std::string name;
    std::string text;
    std::optional<TraceKeys> loadTest;  // A load test has this in place of the text.
    std::optional<Phrase> leftOut;      // A folder's file that was not read has the reason in its place.
    Expected expected = Expected::Evidence;
};

/// Reads a file that may be a load test, and may be gzipped. `server` is for an access log.
/// Throws `InputError` or `ScenarioError`.
Clue readClue(const std::string& path, std::optional<Server> server = {}, const TraceProgress& progress = {});

/// Reads a stream, which can only be a text, and not a load test.
Clue readClue(std::string name, std::istream& in);

/// Reads a file in a folder, where one that is of no use is left out and does not end the import.
Clue readClueInFolder(const std::string& path, const std::string& name, std::optional<Server> server,
                      Expected expected);

/// Reads the files under a folder that may tell of a pool: source, settings, logs and load tests, but not
/// tests or what a build has made. Throws `InputError` if there are none or too many, and as `readClue` does
/// for a faulty load test.
std::vector<Clue> readFolder(const std::string& path, std::optional<Server> server = {});

}  // namespace poolscope::evidence
