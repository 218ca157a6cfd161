#include "poolscope/scenario/reader.h"

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <map>
#include <system_error>

#include "poolscope/picture/png_text.h"
#include "poolscope/recording/record_reader.h"
#include "poolscope/scenario/document.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/key_reader.h"
#include "poolscope/scenario/recorded.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/trace_files.h"
#include "poolscope/scenario/traces.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/scenario/wiring.h"
#include "poolscope/scenario/writer.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/text_file.h"

namespace poolscope {
namespace {

[[noreturn]] void refuseUnknown(const KeyReader& value, const std::string& key,
                                std::span<const std::string_view> known) {
    const bool javasPolicy = key.find("handler") != std::string::npos || key.starts_with("reject");
    const std::string nearest(nearestName(javasPolicy ? "policy" : key, known));
    const auto within = [&key](const auto& keys) { return std::ranges::count(keyNamesOf(keys), key) > 0; };
    if (within(Scenario{}) && key != "name" && key != "source") value.refuse(Problem::BelongsAtTop, {key});
    if (within(TraceKeys{})) value.refuse(Problem::MisplacedKey, {key, "trace = { … }"});
    if (within(PoolKeys{}) && key != "max") value.refuse(Problem::MisplacedKey, {key, "[pool]"});
    if (within(SourceEntry{})) value.refuse(Problem::MisplacedKey, {key, "[[source]]"});
    value.refuse(Problem::UnknownKey, {nearest});
}

template <class Keys>
void readKeys(const KeyReader& table, Keys& keys);

template <class Value, class Form>
void readValue(const KeyReader& value, Value& field, Form form) {
    value.read(field, form);
}

template <class Keys>
void readValue(const KeyReader& value, Keys& keys, form::Table /*form*/) {
    readKeys(value, keys);
}

template <class Entry>
void readValue(const KeyReader& value, std::vector<Entry>& entries, form::Tables /*form*/) {
    if (value.node().is_table()) {  // [source] for [[source]]
        readKeys(value, entries.emplace_back());
        return;
    }
    if (!value.node().is_array()) value.refuse(Problem::NotTables);
    for (const toml::node& node : *value.node().as_array()) {
        const KeyReader entry(node, value.pathOf(std::to_string(entries.size())));
        if (!node.is_table()) value.refuse(Problem::NotTables);
        readKeys(entry, entries.emplace_back());
    }
}

void readValue(const KeyReader& value, std::vector<CallEntry>& calls, form::Calls /*form*/) {
    const std::string path = value.pathOf("");
    int depth = 0;
    for (std::size_t at = 0; (at = foldedName(path).find(".call.", at)) != std::string::npos; ++at) ++depth;
    const toml::array* list = value.node().as_array();
    if (list != nullptr && list->empty()) return;
    if (depth > limit::callDepth) value.refuse(Problem::CallsTooDeep, {std::to_string(limit::callDepth)});
    if (!value.node().is_table() && !value.node().is_array_of_tables()) value.refuse(Problem::CallByName);
    readValue(value, calls, form::Tables{});
}

template <class Keys>
void readValue(const KeyReader& value, Keys& keys, form::NamedTable /*form*/) {
    Named<Keys> named;
    readKeys(value, named);
    keys = std::move(named.keys);
}

template <class First, class Keys>
void readNamedTables(const KeyReader& value, First& first, std::vector<Keys>& others) {
    if (!value.node().is_array() && !value.node().is_table()) value.refuse(Problem::NotTable);
    if (value.node().is_array() && std::ssize(*value.node().as_array()) > limit::pools)
        value.refuse(Problem::TooManyEntries, {std::to_string(limit::pools)});
    std::vector<Named<Keys>> entries;
    readValue(value, entries, form::Tables{});
    if (entries.empty()) return;
    first = entries.front().keys;
    for (std::size_t index = 1; index < entries.size(); ++index) others.push_back(entries[index].keys);
}

void readValue(const KeyReader& value, int& count, form::Borrowing<std::string> form) {
    BorrowingKeys keys;
    if (value.node().is_table()) {
        readKeys(value, keys);
    } else if (const auto word = value.node().value<std::string>(); word && !readsAsValue(*word)) {
        keys.name = *word;
    } else {
        value.read(keys.count, form::FlagOrCount{});
    }
    count = keys.count;
    if (count > 0) *form.set = keys.name;
}

void readValue(const KeyReader& value, Distribution& draw, form::Draw form) {
    if (!value.node().is_table() || form.fixedOnly) {
        value.read(draw.first, form::Time{});
    } else {
        readKeys(value, draw);
    }
    const bool hasTwo = draw.shape == Shape::Uniform || draw.shape == Shape::Lognormal;
    if (hasTwo && draw.second < draw.first) {
        const std::vector<std::string_view> names = keyNamesOf(draw);
        throw ScenarioError(Problem::OutOfOrder, {value.pathOf(names[2]), std::string(names[1])},
                            value.line());
    }
    if (form.aboveZero && draw.mean() == Span{}) value.refuse(Problem::NotAboveZero);
}

void readValue(const KeyReader& value, std::vector<std::string>& texts, form::Texts /*form*/) {
    if (!value.node().is_array()) {
        value.read(texts.emplace_back(), form::Text{});
        return;
    }
    for (const toml::node& node : *value.node().as_array())
        KeyReader(node, value.pathOf("*")).read(texts.emplace_back(), form::Text{});
}

void readValue(const KeyReader& value, TraceKeys& trace, form::File /*form*/) {
    if (value.node().is_table()) {
        readKeys(value, trace);
    } else {
        value.read(trace.file, form::Text{});
    }
}

PolicySpec readPolicy(const KeyReader& value) {
    PolicySpec policy;
    if (value.node().value_or(std::string_view{}).find_first_of(",[") != std::string_view::npos)
        value.refuse(Problem::NotChain);
    if (value.node().is_table()) {
        readKeys(value, policy);
    } else {
        value.read(policy.kind, form::Choice{});
    }
    return policy;
}

void readValue(const KeyReader& value, PolicySpecs& chain, form::Policies /*form*/) {
    if (!value.node().is_array()) {
        chain = {readPolicy(value)};
        return;
    }
    for (const toml::node& node : *value.node().as_array()) {
        chain.push_back(readPolicy({node, value.pathOf(std::to_string(chain.size()))}));
    }
    if (chain.empty()) value.refuse(Problem::EmptyChain);
}

template <class Value>
Value& fill(Value& field) {
    return field;
}

template <class Value>
Value& fill(std::optional<Value>& field) {
    return field.emplace();
}

template <class Keys>
void readKeys(const KeyReader& table, Keys& keys) {
    if (!table.node().is_table()) table.refuse(Problem::NotTable);
    std::map<std::string, KeyReader, std::less<>> unread;
    for (const auto& [key, node] : *table.node().as_table()) {
        const KeyReader value(node, table.pathOf(key));
        if (!unread.emplace(foldedKey(key), value).second) value.refuse(Problem::RepeatedKey);
    }
    std::string_view missing;
    forEachKey(keys, [&](std::string_view name, auto& field, auto form) {
        const auto found = unread.find(name);
        if constexpr (requires { form.form; }) {
            if (found == unread.end() && missing.empty()) missing = name;
            if (found != unread.end()) readValue(found->second, fill(field), form.form);
        } else if constexpr (requires { form.others; }) {
            if (found != unread.end()) readNamedTables(found->second, field, *form.others);
        } else if (found != unread.end()) {
            readValue(found->second, fill(field), form);
        }
        if (found != unread.end()) unread.erase(found);
    });
    // Which other keys are known depends on `kind` and `distribution`. Otherwise a typo is the better clue.
    const bool kindIsMissing = missing == "kind" || missing == "distribution";
    if (!unread.empty() && !kindIsMissing)
        refuseUnknown(unread.begin()->second, unread.begin()->first, keyNamesOf(keys));
    if (!missing.empty()) throw ScenarioError(Problem::MissingKey, {table.pathOf(missing)}, table.line());
}

/// Makes a trace's path absolute. Throws if the user seems to have meant the present folder.
void resolvePath(TraceKeys& trace, const ReadOptions& options) {
    std::error_code ignored;
    const std::filesystem::path given = toPath(trace.file);
    auto path = std::filesystem::absolute(toPath(options.folder) / given, ignored);
    trace.isTakenOnTrust = options.isFromPicture && trace.hash.empty();
    // An older picture has a path of the machine that made it.
    if (trace.isTakenOnTrust && !std::filesystem::exists(path, ignored))
        path = std::filesystem::absolute(toPath(options.folder) / given.filename(), ignored);
    // This takes two steps, since ".." after a link leads elsewhere than the text says, and the file's own
    // name is kept.
    const auto folder = std::filesystem::weakly_canonical(path.parent_path(), ignored);
    trace.file = fromPath(folder.empty() ? path : folder / path.filename());
    if (!trace.hash.empty() && !parseHash(trace.hash))
        throw ScenarioError(Problem::NotHash, {printable(trace.hash)});
    if (trace.hash.empty() && !std::filesystem::exists(path, ignored) &&
        std::filesystem::exists(given, ignored))
        throw ScenarioError(Problem::TraceNotBeside,
                            {trace.file, fromPath(std::filesystem::absolute(given, ignored))});
}

void findTraces(Scenario& scenario, toml::table& document, const ReadOptions& options) {
    const auto forEachTraced = [&](const auto& act) {
        for (std::size_t index = 0; index < scenario.sources.size(); ++index) {
            try {
                if (SourceEntry& source = scenario.sources[index]; source.trace) act(source, *source.trace);
            } catch (ScenarioError& error) {
                error.line = lineOf(document, "source." + std::to_string(index) + ".trace");
                throw;
            }
        }
    };
    forEachTraced([&options](SourceEntry& /*source*/, TraceKeys& trace) { resolvePath(trace, options); });
    if (!options.withTraces) return;
    findHashedTraces(scenario, options.folder);
    forEachTraced([](SourceEntry& source, TraceKeys& /*trace*/) { readTraceOf(source); });
}

}  // namespace

Scenario readScenario(std::string_view text, const ReadOptions& options) {
    toml::table document = parseToml(text);
    for (const std::string& assignment : options.overrides) applyOverride(document, assignment);
    takeFormat(document, scenarioFormat);
    Scenario scenario;
    readKeys({document, ""}, scenario);
    respellNames(scenario);
    for (const std::string_view assignment : options.overrides)
        confirm(scenario.guessed, assignment.substr(0, assignment.find('=')));
    try {
        requireValid(scenario);
        if (options.mustEnd) requireEnd(scenario);
    } catch (ScenarioError& error) {
        error.line = lineOf(document, error.arguments.front());
        throw;
    }
    findTraces(scenario, document, options);
    if (options.withTraces && std::ranges::any_of(scenario.sources, [](const SourceEntry& source) {
            return source.trace && source.trace->byLabel;
        })) {
        splitByLabels(scenario);
        requireValid(scenario);
    }
    return scenario;
}

ReadOptions optionsFor(const std::string& path) {
    return {.folder = fromPath(toPath(path).parent_path()), .isFromPicture = isPng(openingOf(path))};
}

std::string readScenarioText(const std::string& path) {
    if (isRecording(path)) return writeScenario(scenarioOf(*openRecording(path)));
    const auto unreadable = [] {
        return ScenarioError(Problem::Unreadable, {std::generic_category().message(errno)});
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), &std::fclose);
    if (!file) throw unreadable();
    std::string text;
    std::vector<char> block(std::size_t{1} << 16);
    while (std::feof(file.get()) == 0) {
        text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (std::ferror(file.get()) != 0) throw unreadable();
        if (text.size() > limit::fileBytes) {
            if (isPng(text)) break;  // its scenario comes before its pixels
            throw ScenarioError(Problem::TooLarge, {std::to_string(limit::fileBytes >> 20)});
        }
    }
    return isPng(text) ? scenarioInPng(text) : decodeText(text, fileNameOf(path));
}

}  // namespace poolscope
