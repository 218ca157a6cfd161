#include "poolscope/evidence/clue.h"

#include <istream>

#include "poolscope/evidence/plain_text.h"
#include "poolscope/evidence/readers.h"
#include "poolscope/recording/record_reader.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/text_file.h"

namespace poolscope::evidence {
namespace {

/// Stops reading just past the size limit, so that `readIncident` then refuses the text.
std::string textOfFile(const std::string& path) {
    TextFile file(path);
    std::string text;
    while (text.size() <= mostTextBytes && file.readMore(text)) {
    }
    return text;
}

std::optional<TraceKind> loadTestKindOf(const std::string& path) {
    if (std::error_code ignored; !std::filesystem::is_regular_file(toPath(path), ignored))
        return std::nullopt;  // A pipe can be read only once.
    try {
        return traceKindOf(path);
    } catch (const ScenarioError& error) {
        if (error.problem == Problem::TraceTooLarge) throw;  // No reader takes a file of that size.
        return std::nullopt;  // Reading it as a text either works, or says what is wrong.
    }
}

/// Returns nothing for an access log whose server is not known.
std::optional<Clue> readTextOrLoadTest(const std::string& path, std::optional<Server> server,
                                       const TraceProgress& progress) {
    const std::optional<TraceKind> kind = loadTestKindOf(path);
    if (kind && (server || kind != TraceKind::AccessLog)) {
        TraceKeys keys{fromPath(std::filesystem::absolute(toPath(path)).lexically_normal()), server};
        keys.data = readTrace(keys, progress);
        return Clue{.name = fileNameOf(path), .loadTest = keys};
    }
    Clue clue{fileNameOf(path), textOfFile(path)};
    // An application's log may have access lines among its exceptions.
    if (kind && poolsInRejections(plainText(clue.text)).empty()) return std::nullopt;
    return clue;
}

bool isArchive(const std::string& name) {
    return std::ranges::any_of(
        std::array{".zip", ".tar", ".tar.gz", ".tgz", ".7z", ".rar", ".bz2", ".xz", ".zst"},
        [&name](const char* ending) { return name.ends_with(ending); });
}

}  // namespace

Clue readClue(std::string name, std::istream& in) {
    std::string bytes;
    std::vector<char> block(std::size_t{1} << 16);
    while (in && bytes.size() <= 2 * mostTextBytes)  // UTF-16 takes two bytes for each letter.
        bytes.append(block.data(), in.read(block.data(), std::ssize(block)).gcount());
    if (!in && !in.eof()) throw ScenarioError(Problem::Unreadable, {std::generic_category().message(errno)});
    std::string text = decodeText(bytes, name);
    return {std::move(name), std::move(text)};
}

Clue readClue(const std::string& path, std::optional<Server> server, const TraceProgress& progress) {
    if (isRecording(path))
        throw InputError({POOLSCOPE_WORDING(
            "Phrase",
            "a recording has every pool with its load, and needs no other evidence. Open it alone")});
    if (std::optional<Clue> clue = readTextOrLoadTest(path, server, progress)) return std::move(*clue);
    throw InputError({POOLSCOPE_WORDING("Phrase",
                                        "this is an access log, whose units depend on its server. Name "
                                        "that with --server, or in the window use File › Load a trace")});
}

Clue readClueInFolder(const std::string& path, const std::string& name, std::optional<Server> server,
                      Expected expected) {
    const auto leftOut = [&name](const char* wording) {
        return Clue{.name = name,
                    .leftOut = Phrase{wording, {printable(name), std::to_string(mostTextBytes >> 20)}}};
    };
    if (isRecording(path))
        return leftOut(
            POOLSCOPE_WORDING("Phrase", "%1 is left out, since it is a recording. Open it alone."));
    if (isArchive(name))
        return leftOut(
            POOLSCOPE_WORDING("Phrase", "%1 is left out, since it is an archive. Unpack it first."));
    if (std::error_code ignored;
        std::filesystem::file_size(toPath(path), ignored) > limit::traceBytes && !ignored)
        return leftOut(POOLSCOPE_WORDING("Phrase",
                                         "%1 is left out, since a load test may be at most 2 GB, and any "
                                         "other text %2 MB. Import the part from around the incident."));
    std::optional<Clue> clue = readTextOrLoadTest(path, server, {});
    if (!clue)
        return leftOut(POOLSCOPE_WORDING("Phrase",
                                         "%1 is left out, since it is an access log, whose units depend on "
                                         "its server. Name that with --server."));
    if (clue->text.size() > mostTextBytes)
        return leftOut(POOLSCOPE_WORDING(
            "Phrase",
            "%1 is left out, since it has over %2 MB of text. Import the part from around the incident."));
    clue->name = name;
    clue->expected = expected;
    return std::move(*clue);
}

}  // namespace poolscope::evidence
