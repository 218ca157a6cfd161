#include "poolscope/scenario/reader.h"

#include <algorithm>
#include <map>

#include "poolscope/scenario/document.h"
#include "poolscope/scenario/guesses.h"
#include "poolscope/scenario/key_reader.h"
#include "poolscope/scenario/system.h"
#include "poolscope/scenario/validation.h"
#include "poolscope/scenario/wiring.h"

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
    if (within(KindKeys{}) && value.pathOf("").starts_with("change."))
        value.refuse(Problem::OnlyAtStart, {"[pool]"});
    if (within(KindKeys{}) && key != "kind") value.refuse(Problem::MisplacedKey, {key, "[pool]"});
    if (key == "java") value.refuse(Problem::MisplacedKey, {key, "[machine]"});
    if (key == "origin") value.refuse(Problem::MisplacedKey, {key, "[pool], [connections]"});
    if (within(SourceEntry{})) value.refuse(Problem::MisplacedKey, {key, "[[source]]"});
    if (within(JobEntry{})) value.refuse(Problem::MisplacedKey, {key, "[[job]]"});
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
void readValue(const KeyReader& value, std::vector<Entry>& entries, form::Tables /*form*/,
               const Entry& blank = {}) {
    if (value.node().is_table()) {  // A file may have [source] for [[source]].
        readKeys(value, entries.emplace_back(blank));
        return;
    }
    if (!value.node().is_array()) value.refuse(Problem::NotTables);
    for (const toml::node& node : *value.node().as_array()) {
        const KeyReader entry(node, value.pathOf(std::to_string(entries.size())));
        if (!node.is_table()) value.refuse(Problem::NotTables);
        readKeys(entry, entries.emplace_back(blank));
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
void appendNodes(const KeyReader& value, std::vector<Keys>& nodes, const Keys& blank) {
    if (!value.node().is_array() && !value.node().is_table()) value.refuse(Problem::NotTable);
    if (value.node().is_array() && std::ssize(*value.node().as_array()) > limit::pools)
        value.refuse(Problem::TooManyEntries, {std::to_string(limit::pools)});
    std::vector<Declared<Keys>> entries;
    readValue(value, entries, form::Tables{}, {blank});
    for (const Declared<Keys>& entry : entries) nodes.push_back(entry.keys);
}

void readValue(const KeyReader& value, std::vector<PoolKeys>& pools, form::Pools /*form*/) {
    pools.clear();
    appendNodes(value, pools, {});
    if (pools.empty()) pools.emplace_back();
}

void readValue(const KeyReader& value, std::vector<ResourceKeys>& resources, form::Resources form) {
    appendNodes(value, resources, {.kind = form.kind});
}

void readValue(const KeyReader& value, std::optional<ResourceKeys>& resource, form::Resources form) {
    if (resource) value.refuse(Problem::SecondResource);
    Named<ResourceKeys> named{{.kind = form.kind}};
    readKeys(value, named);
    resource = named.keys;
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

void readValue(const KeyReader& value, std::vector<Distribution>& draws, form::Draws /*form*/) {
    for (const KeyReader& item : value.items()) readValue(item, draws.emplace_back(), form::Draw{});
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
    for (const KeyReader& item : value.items()) chain.push_back(readPolicy(item));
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
        } else if constexpr (requires { form.kind; }) {
            if (found != unread.end()) readValue(found->second, field, form);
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

toml::table documentOf(std::string_view text, const std::vector<std::string>& overrides) {
    toml::table document = parseToml(text);
    for (const std::string& assignment : overrides) applyOverride(document, assignment);
    return document;
}

}  // namespace

Scenario parseScenario(std::string_view text, const std::vector<std::string>& overrides, bool mustEnd) {
    toml::table document = documentOf(text, overrides);
    takeFormat(document, scenarioFormat);

    Scenario scenario;
    readKeys({document, ""}, scenario);
    respellNames(scenario);
    for (const std::string_view assignment : overrides)
        confirm(scenario.guessed, assignment.substr(0, assignment.find('=')));
    try {
        requireValid(scenario);
        if (mustEnd) requireEnd(scenario);
    } catch (ScenarioError& error) {
        error.line = lineOf(document, error.arguments.front());
        throw;
    }
    return scenario;
}

int lineOfKey(std::string_view text, const std::vector<std::string>& overrides, std::string_view path) {
    toml::table document = documentOf(text, overrides);
    return lineOf(document, path);
}

}  // namespace poolscope
