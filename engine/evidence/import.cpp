#include "poolscope/evidence/import.h"

#include <algorithm>
#include <array>
#include <span>

#include <boost/algorithm/string/join.hpp>

#include "poolscope/evidence/async_methods.h"
#include "poolscope/evidence/known_settings.h"
#include "poolscope/evidence/merging.h"
#include "poolscope/evidence/other_executors.h"
#include "poolscope/evidence/plain_text.h"
#include "poolscope/evidence/presets.h"
#include "poolscope/evidence/readers.h"
#include "poolscope/evidence/settings_file.h"
#include "poolscope/evidence/source_code.h"

namespace poolscope::evidence {
namespace {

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

/// Parses the plain text or, failing that, the original. Chinese punctuation in a value is no slip, and
/// making it plain can spoil YAML that was valid.
FoundPools poolsInEither(std::string_view plain, std::string_view bytes, const Properties& properties) {
    try {
        return poolsInDefinitions(plain, properties);
    } catch (const InputError&) {
        return poolsInDefinitions(withOnlyBlanksMadePlain(bytes), properties);
    }
}

/// Reads the settings files among several clues, to fill the placeholders in the source files.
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
            return containsAny(clue.text, {"${" + keys.label + '.', '"' + keys.label + '"'});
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

/// Says which of the clues gave nothing, so that no default is taken for what they say.
struct Omissions {
    std::vector<Phrase> unread;            // These are the reasons for what was not read at all.
    std::vector<std::string> withNothing;  // These name the clues that were read in vain.

    void addEmpty(const Clue& clue) {
        const bool isTooLong = clue.text.size() > mostCodeBytes;
        if (isTooLong && clue.expected == Expected::Evidence) {
            unread.push_back(
                {POOLSCOPE_WORDING("Phrase",
                                   "%1 has no exception, dump or metrics. It was not read as source code or "
                                   "settings, which may be at most %2 MB."),
                 {printable(clue.name), std::to_string(mostCodeBytes >> 20)}});
        } else if (clue.expected == Expected::Evidence || clue.expected == Expected::Output) {
            withNothing.push_back(printable(clue.name));
        } else if (clue.expected != Expected::Little && isTooLong) {
            unread.push_back(
                {POOLSCOPE_WORDING("Phrase",
                                   "%1 is left out, since source code or settings may be at most %2 MB."),
                 {printable(clue.name), std::to_string(mostCodeBytes >> 20)}});
        }
    }

    std::vector<Phrase> notes() const {
        std::vector<Phrase> notes = unread;
        if (!withNothing.empty())
            notes.push_back({POOLSCOPE_WORDING("Phrase", "No pool, dump or load test was found in %1."),
                             {boost::join(withNothing, ", ")}});
        return notes;
    }
};

bool isNamedAsMarkup(const std::string& name) {
    const std::string bare = bareName(name);
    return bare.ends_with("yml") || bare.ends_with("yaml") || bare.ends_with("xml");
}

InputError errorIn(const Clue& clue, Phrase why) {
    why.file = printable(clue.name);
    return InputError(std::move(why));
}

/// Searching a large dump for every message would take longer than reading its threads.
bool mayHaveMessages(std::string_view text, bool isDump) {
    return !isDump || text.size() <= mostCodeBytes || containsAny(text, {"Exception", "EXHAUSTED"});
}

/// Spring Boot makes no executor of its own once the code has one, and then ignores that one's keys.
void dropIgnoredExecutor(FoundPools& pools) {
    const auto bean = std::ranges::find_if(pools, &FoundPool::isExecutorBean);
    const auto boots = std::ranges::find_if(pools, &FoundPool::givesWayToOwnExecutor);
    if (bean == pools.end() || boots == pools.end()) return;
    bean->notes.push_back(
        {POOLSCOPE_WORDING(
             "Phrase",
             "The keys under spring.task.execution.pool in %1 do nothing: with an Executor bean in the "
             "code, Spring Boot makes no executor of its own."),
         {boots->file}});
    pools.erase(boots);
}

/// A log or a dump may show a fault and give no pool, yet the fault needs one to be acted out on.
void addPoolsForFaults(Incident& incident) {
    FoundPools& pools = incident.pools;
    const Phrase untold{POOLSCOPE_WORDING("Phrase", "no file gives it")};
    for (const LogReport& report : incident.reports) {
        if (report.preset.empty() ||
            std::ranges::any_of(pools, [](const FoundPool& pool) { return pool.connections.has_value(); }))
            continue;
        FoundPool& pool = pools.emplace_back(defaultsOf(report.preset));
        for (auto& [key, basis] : pool.bases) basis = {Provenance::Guess, untold};
    }
    const DumpedThreads& dump = incident.threads;
    const bool isBusy =
        std::ranges::any_of(dump.pools, [](const DumpedPool& pool) { return pool.busy() > 1; });
    if (!pools.empty() ||
        (incident.reports.empty() && dump.deadlockLine == 0 && dump.others.busy() < 2 && !isBusy))
        return;
    FoundPool& pool = pools.emplace_back(plainPool("ThreadPoolExecutor"));
    pool.settings = standInSettings;
    pool.doubtDefaults(untold);
}

/// Adds what a text has, and returns what it was taken for, if anything.
std::optional<Phrase> readText(const Clue& clue, const Properties& properties, Incident& incident,
                               Omissions& omissions) {
    if (clue.text.size() > mostTextBytes) {
        throw errorIn(clue, {POOLSCOPE_WORDING("Phrase", "a text to import may be at most %1 MB"),
                             {std::to_string(mostTextBytes >> 20)}});
    }
    const std::string text = plainText(clue.text);
    const std::string file = excerpt(clue.name);
    const bool isDump = incident.threads.add(text, file);
    FoundPools refusing = mayHaveMessages(text, isDump) ? poolsInRejections(text) : FoundPools{};
    const std::vector<LogReport> reports = reportsIn(text, file);
    append(incident.reports, reports);
    FoundPools pools = isDump ? FoundPools{} : poolsInMetrics(text);
    const bool isScrape = !pools.empty();
    try {
        if (text.size() <= mostCodeBytes && !isDump && !isScrape)
            pools = poolsInEither(text, clue.text, properties);
    } catch (const InputError& error) {
        // A log may well have a line that looks like YAML or XML, so only some files must parse.
        if (clue.expected == Expected::MainSettings ||
            (clue.expected == Expected::Evidence && refusing.empty() && reports.empty()))
            throw errorIn(clue, error.phrase);
        if (clue.expected == Expected::Definitions && isNamedAsMarkup(clue.name))
            omissions.unread.push_back(
                {POOLSCOPE_WORDING("Phrase",
                                   "%1 is left out, since it cannot be parsed. Import it alone to see why."),
                 {printable(clue.name)}});
    }
    for (FoundPool& pool : refusing) {
        pool.file = file;
        pool.connectionsRanOut = pool.connections.has_value();
        if (!pool.isRemark()) incident.messages.push_back(pool);
    }
    append(pools, refusing);
    for (FoundPool& pool : pools) pool.file = file;
    append(incident.pools, pools);

    if (isDump) return Phrase{POOLSCOPE_WORDING("Phrase", "a thread dump")};
    if (pools.empty())
        return reports.empty() ? std::nullopt : std::optional(Phrase{POOLSCOPE_WORDING("Phrase", "a log")});
    if (isScrape) return Phrase{POOLSCOPE_WORDING("Phrase", "metrics")};
    return Phrase{refusing.empty() ? POOLSCOPE_WORDING("Phrase", "settings")
                                   : POOLSCOPE_WORDING("Phrase", "an exception")};
}

}  // namespace

Incident readIncident(std::span<const Clue> clues) {
    Incident incident;
    const Properties properties = propertiesIn(clues);
    Omissions omissions;
    Phrase otherwise{
        std::ranges::any_of(clues, [](const Clue& clue) { return clue.loadTest.has_value(); })
            ? POOLSCOPE_WORDING("Phrase",
                                "a load test does not say which pool it met. Add the exception, the "
                                "pool's source or settings, or a thread dump")
            : POOLSCOPE_WORDING("Phrase",
                                "no thread here can be told to be a pool's worker. Give the whole thread "
                                "dump, or add the exception")};
    for (const Clue& clue : clues) {
        if (clue.leftOut) {
            omissions.unread.push_back(*clue.leftOut);
            incident.kinds.push_back({POOLSCOPE_WORDING("Phrase", "left out")});
            continue;
        }
        if (clue.loadTest && incident.loadTest && incident.loadTest != clue.loadTest)
            throw InputError(
                {POOLSCOPE_WORDING("Phrase",
                                   "%1 is a second load test. Give only the one in which the service failed"),
                 {excerpt(clue.name)}});
        incident.servesHttp |= containsAny(clue.text, {"@RestController", "@Controller"});
        noteAsyncMethods(clue.text, incident.asyncResults);
        if (clue.loadTest) incident.loadTest = clue.loadTest;
        const std::optional<Phrase> kind = clue.loadTest ? Phrase{POOLSCOPE_WORDING("Phrase", "a load test")}
                                                         : readText(clue, properties, incident, omissions);
        incident.kinds.push_back(kind.value_or(Phrase{POOLSCOPE_WORDING("Phrase", "no pool in it")}));
        if (kind) continue;
        otherwise = whyNoPoolIn(clue.text);
        omissions.addEmpty(clue);
    }
    if (incident.pools.size() >= mostPools)
        omissions.unread.push_back(
            {POOLSCOPE_WORDING("Phrase", "Only the first %1 pools are read. Any more are left out."),
             {std::to_string(mostPools)}});
    incident.omissions = omissions.notes();
    FoundPools& pools = incident.pools;
    const FoundPools others = takeOtherExecutors(pools);
    const FoundPools remarks = takeRemarks(pools);
    if (!remarks.empty()) otherwise = remarks.front().notes.front();
    if (pools.size() > mostPools) pools.resize(mostPools);
    dropIgnoredExecutor(pools);
    if (clues.size() > 1) pools = merged(std::move(pools));
    dropKeysInUse(pools, clues);
    if (std::ranges::none_of(pools, &FoundPool::hasThreads))
        append(pools, poolsKnownFrom(incident.threads.pools));
    addPoolsForFaults(incident);
    if (pools.empty() && others.empty()) {
        if (clues.size() == 1) otherwise.file = printable(clues.front().name);
        otherwise.more = omissions.unread;
        throw InputError(otherwise);
    }

    pools = paired(std::move(pools));
    for (FoundPool& pool : pools) {
        addDump(pool, incident.threads.pools);
        dropConnectionsNotAwaited(pool);
        for (const FoundPool& each : remarks) pool.notes.push_back(each.notes.front());
    }
    append(pools, others);
    return incident;
}

FoundPools findPools(std::string_view bytes) {
    return readIncident(std::array{Clue{.text = std::string(bytes)}}).pools;
}

}  // namespace poolscope::evidence
