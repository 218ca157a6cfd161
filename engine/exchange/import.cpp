#include "poolscope/exchange/import.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <fstream>
#include <span>

#include "poolscope/exchange/async_methods.h"
#include "poolscope/exchange/known_settings.h"
#include "poolscope/exchange/merging.h"
#include "poolscope/exchange/presets.h"
#include "poolscope/exchange/readers.h"
#include "poolscope/exchange/settings_file.h"
#include "poolscope/exchange/source_code.h"
#include "poolscope/recording/record_reader.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/problem.h"

namespace poolscope::exchange {
namespace {

/// What editors, web pages and Chinese keyboards put in place of plain characters. The blanks come first.
constexpr std::size_t blankLookAlikes = 6;
constexpr auto allLookAlikes = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\r\n", "\n"},
    {"\r", "\n"},
    {"\uFEFF", ""},
    {"\u200B", ""},
    {"\u00A0", " "},
    {"\u3000", " "},
    {"“", "\""},
    {"”", "\""},
    {"，", ","},
    {"；", ";"},
    {"：", ": "},
    {"＝", "="},
    {"（", "("},
    {"）", ")"},
});

std::string plainText(std::string_view bytes, std::size_t kinds = allLookAlikes.size()) {
    const auto lookAlikes = std::span(allLookAlikes).first(kinds);
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const bool ordinary = bytes.front() != '\r' && static_cast<unsigned char>(bytes.front()) < 0xC2;
        const auto opens = [bytes](const auto& pair) { return bytes.starts_with(pair.first); };
        const auto found = ordinary ? lookAlikes.end() : std::ranges::find_if(lookAlikes, opens);
        if (found != lookAlikes.end()) {
            text += found->second;
            bytes.remove_prefix(found->first.size());
        } else if (bytes.starts_with("```")) {  // a fence from a chat or a wiki, with its language
            bytes.remove_prefix(
                std::min(bytes.find_first_not_of("`abcdefghijklmnopqrstuvwxyz"), bytes.size()));
        } else {
            text += bytes.front();
            bytes.remove_prefix(1);
        }
    }
    return text;
}

void append(FoundPools& pools, const FoundPools& more) {
    pools.insert(pools.end(), more.begin(), more.end());
}

FoundPools poolsInDefinitions(std::string_view text, Properties properties) {
    const SourceCode code(text);
    for (auto& [name, value] : propertiesOf(readProperties(text, false))) properties[name] = std::move(value);
    noteBoundClasses(code, properties);
    FoundPools pools = poolsInJava(code, properties);
    append(pools, poolsInCpp(code));
    if (pools.empty()) pools = poolsInXml(text);
    if (pools.empty()) pools = poolsInSettings(text);
    return pools;
}

/// Chinese punctuation in a value is no slip, and making it plain can spoil YAML that was valid.
FoundPools poolsInEither(std::string_view plain, std::string_view bytes, const Properties& properties) {
    try {
        return poolsInDefinitions(plain, properties);
    } catch (const InputError&) {
        return poolsInDefinitions(plainText(bytes, blankLookAlikes), properties);
    }
}

/// The settings files among several clues, for the placeholders in the source files.
Properties propertiesIn(std::span<const Clue> clues) {
    std::vector<NamedText> files;
    for (const Clue& clue : clues) {
        if (clues.size() > 1 && clue.text.size() <= mostCodeBytes)
            files.push_back({clue.name, plainText(clue.text)});
    }
    return settingsAmong(files);
}

/// Keys that the code was seen to hand to a pool are not another pool.
void dropKeysInUse(FoundPools& pools, std::span<const Clue> clues) {
    const FoundPools all = pools;
    std::erase_if(pools, [&](const FoundPool& keys) {
        const auto usesThem = [&keys](const FoundPool& pool) {
            return !pool.isOnlyKeys && pool.hasThreads() && pool.value(Key::Core) == keys.value(Key::Core);
        };
        const auto namesThem = [&keys](const Clue& clue) {
            return contains(clue.text, "${" + keys.label + '.') ||
                   contains(clue.text, '"' + keys.label + '"');
        };
        return keys.isOnlyKeys && std::ranges::any_of(all, usesThem) && std::ranges::any_of(clues, namesThem);
    });
}

Phrase whyNoPoolIn(std::string_view bytes) {
    if (bytes.starts_with("\x1F\x8B"))
        return {POOLSCOPE_WORDING("Phrase", "this file is gzipped; unpack it first")};
    if (contains(bytes, std::string_view("\0", 1)))
        return {POOLSCOPE_WORDING("Phrase", "this is not UTF-8 text; save the file with the encoding UTF-8")};
    if (bytes.size() > mostCodeBytes) {
        return {
            POOLSCOPE_WORDING(
                "Phrase", "no rejection message was found, and source code or settings may be at most %1 MB"),
            {std::to_string(mostCodeBytes >> 20)}};
    }
    return {POOLSCOPE_WORDING("Phrase",
                              "no pool was found. Poolscope reads Java or Kotlin source that makes a pool, "
                              "Spring .properties and .yml, Tomcat's server.xml, thread dumps, Micrometer's "
                              "metrics, and the messages of a pool that refuses or times out")};
}

/// Adds what a text has, and returns what it was taken for, if anything.
std::optional<Phrase> readText(const Clue& clue, const Properties& properties, Incident& incident) {
    if (clue.text.size() > mostTextBytes) {
        throw InputError({POOLSCOPE_WORDING("Phrase", "a text to import may be at most %1 MB"),
                          {std::to_string(mostTextBytes >> 20)}});
    }
    const std::string text = plainText(clue.text);
    const bool isDump = addPoolsInDump(text, incident.threads);
    const FoundPools refusing = poolsInRejections(text);
    FoundPools pools = poolsInMetrics(text);
    const bool isScrape = !pools.empty();
    try {
        if (text.size() <= mostCodeBytes && !isDump && !isScrape)
            pools = poolsInEither(text, clue.text, properties);
    } catch (const InputError&) {
        if (refusing.empty() && !clue.fromFolder)
            throw;  // a log may well have a line that looks like YAML or XML
    }
    append(pools, refusing);
    for (FoundPool& pool : pools) pool.file = excerpt(clue.name);
    append(incident.pools, pools);

    if (isDump) return Phrase{POOLSCOPE_WORDING("Phrase", "a thread dump")};
    if (pools.empty()) return std::nullopt;
    if (isScrape) return Phrase{POOLSCOPE_WORDING("Phrase", "metrics")};
    return Phrase{refusing.empty() ? POOLSCOPE_WORDING("Phrase", "settings")
                                   : POOLSCOPE_WORDING("Phrase", "an exception")};
}

bool isLoadTest(const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(toPath(path), ignored))
        return false;  // a pipe can be read only once
    try {
        return traceKindOf(path).has_value();
    } catch (const ScenarioError&) {
        return false;
    }
}

}  // namespace

Clue readClue(std::string name, std::istream& in) {
    Clue clue{std::move(name)};
    std::vector<char> block(std::size_t{1} << 16);
    // It stops just past the limit, which `readIncident` then refuses.
    while (in && clue.text.size() <= mostTextBytes)
        clue.text.append(block.data(), in.read(block.data(), std::ssize(block)).gcount());
    if (!in && !in.eof()) throw ScenarioError(Problem::Unreadable, {std::generic_category().message(errno)});
    return clue;
}

Clue readClue(const std::string& path, std::optional<Server> server, const TraceProgress& progress) {
    const auto asText = [&path] {
        std::ifstream file(path, std::ios::binary);
        return readClue(fileNameOf(path), file);
    };
    if (isRecording(path))
        throw InputError({POOLSCOPE_WORDING(
            "Phrase",
            "a recording has every pool with its load, and needs no other evidence. Open it alone")});
    if (!isLoadTest(path)) return asText();
    if (!server && traceKindOf(path) == TraceKind::AccessLog) {
        // An application's log may have access lines among its exceptions.
        if (Clue log = asText(); !poolsInRejections(plainText(log.text)).empty()) return log;
        throw InputError({POOLSCOPE_WORDING("Phrase",
                                            "this is an access log, whose units depend on its server. Name "
                                            "that with --server, or in the window use File › Load a trace")});
    }
    TraceKeys keys{fromPath(std::filesystem::absolute(toPath(path)).lexically_normal()), server};
    keys.data = readTrace(keys, progress);
    return {.name = fileNameOf(path), .loadTest = keys};
}

Incident readIncident(std::span<const Clue> clues) {
    Incident incident;
    const Properties properties = propertiesIn(clues);
    std::vector<Phrase> unused;
    Phrase otherwise{POOLSCOPE_WORDING("Phrase",
                                       "a load test does not say which pool it met. Add the exception, the "
                                       "pool's source or settings, or a thread dump")};
    for (const Clue& clue : clues) {
        if (clue.loadTest && incident.loadTest && incident.loadTest != clue.loadTest)
            throw InputError(
                {POOLSCOPE_WORDING("Phrase",
                                   "%1 is a second load test. Give only the one in which the service failed"),
                 {excerpt(clue.name)}});
        incident.servesHttp |= contains(clue.text, "@RestController") || contains(clue.text, "@Controller");
        noteAsyncMethods(clue.text, incident.asyncResults);
        if (clue.loadTest) incident.loadTest = clue.loadTest;
        const std::optional<Phrase> kind = clue.loadTest ? Phrase{POOLSCOPE_WORDING("Phrase", "a load test")}
                                                         : readText(clue, properties, incident);
        incident.kinds.push_back(kind.value_or(Phrase{POOLSCOPE_WORDING("Phrase", "no pool in it")}));
        if (kind) continue;
        otherwise = whyNoPoolIn(clue.text);
        if (clue.text.starts_with("\xFF\xFE"))  // as Windows PowerShell saves a dump
            unused.push_back(
                {POOLSCOPE_WORDING("Phrase",
                                   "%1 is left out, since it is UTF-16. Save it with the encoding UTF-8."),
                 {excerpt(clue.name)}});
        else if (!clue.fromFolder)
            unused.push_back({POOLSCOPE_WORDING("Phrase", "No pool, dump or load test was found in %1."),
                              {excerpt(clue.name)}});
    }

    FoundPools& pools = incident.pools;
    const FoundPools remarks = takeRemarks(pools);
    for (const FoundPool& each : remarks) unused.push_back(each.notes.front());
    if (!remarks.empty()) otherwise = remarks.front().notes.front();
    if (pools.size() > mostPools) pools.resize(mostPools);
    if (clues.size() > 1) pools = merged(std::move(pools));
    dropKeysInUse(pools, clues);
    if (std::ranges::none_of(pools, &FoundPool::hasThreads)) append(pools, poolsKnownFrom(incident.threads));
    if (pools.empty()) throw InputError(otherwise);

    pools = paired(std::move(pools));
    for (FoundPool& pool : pools) {
        addDump(pool, incident.threads);
        dropConnectionsNotAwaited(pool);
        pool.notes.insert(pool.notes.end(), unused.begin(), unused.end());
    }
    return incident;
}

FoundPools findPools(std::string_view bytes) {
    return readIncident(std::array{Clue{.text = std::string(bytes)}}).pools;
}

}  // namespace poolscope::exchange
