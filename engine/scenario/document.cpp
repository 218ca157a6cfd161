#include "poolscope/scenario/document.h"

#include <algorithm>
#include <regex>

#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>

#include "poolscope/scenario/key_reader.h"
#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/system.h"
#include "poolscope/text/problem.h"

namespace poolscope {
namespace {

constexpr int mostKeyParts = 100;

/// Returns the index of the last character of the string or comment that opens at `start`.
std::size_t endOfText(std::string_view text, std::size_t start) {
    const char mark = text[start];
    if (mark == '#') return std::min(text.find('\n', start), text.size()) - 1;
    const std::string triple(3, mark);
    const std::string_view closer =
        std::string_view(triple).substr(0, text.substr(start, 3) == triple ? 3 : 1);
    for (std::size_t index = start + closer.size(); index < text.size(); ++index) {
        if (mark == '"' && text[index] == '\\') {
            ++index;
        } else if (text.substr(index, closer.size()) == closer) {
            // Text in triple quotes may itself end in quotes.
            return closer.size() == 1 ? index
                                      : std::min(text.find_first_not_of(mark, index), text.size()) - 1;
        }
    }
    return text.size();
}

/// toml++ recurses on each part of a dotted key, and has no limit of its own.
void refuseDeepKeys(std::string_view text) {
    int dots = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char letter = text[index];
        if (letter == '"' || letter == '\'' || letter == '#') index = endOfText(text, index);
        if (letter == '\n' || letter == ',' || letter == '=') dots = 0;
        if (letter == '.' && ++dots >= mostKeyParts) {
            const auto line = static_cast<int>(std::ranges::count(text.substr(0, index), '\n')) + 1;
            throw ScenarioError(Problem::KeyTooDeep, {std::to_string(mostKeyParts)}, line);
        }
    }
}

/// Tells whether a value on this line begins like a bare word or span, or with a curly quote.
bool lacksQuotes(std::string_view text, int line) {
    for (; line > 1; --line) text.remove_prefix(text.find('\n') + 1);
    const std::string start(text.substr(0, std::min<std::size_t>(text.find('\n'), 300)));
    static const std::regex unquoted(
        R"([=\[,]\s*(“|”|‘|’)|=\s*(?!true|false)([A-Za-z]|[0-9.]+ *([a-zA-Z]|µ|秒|毫|分))|=\s*"[^"]*\\)");
    return std::regex_search(start, unquoted);
}

std::vector<std::string> partsOf(std::string_view path) {
    std::vector<std::string> parts;
    boost::split(parts, path, [](char letter) { return letter == '.'; });
    for (std::string& part : parts) boost::trim(part);
    return parts;
}

/// Parses one value, and returns it in a table under the key `value`.
toml::table parseValue(const std::string& text) {
    try {
        if (toml::table parsed = parseToml("value = " + text); parsed.size() == 1) return parsed;
    } catch (const ScenarioError&) {  // NOLINT(bugprone-empty-catch): what is not TOML is a string.
    }
    return toml::table{{"value", text}};
}

/// Finds the child of a table, in any spelling of its key, or of an array, by its index or `name`.
toml::node* findChild(toml::node& parent, std::string_view key) {
    if (toml::table* table = parent.as_table()) {
        for (auto&& [name, child] : *table) {
            if (foldedKey(name) == foldedKey(key)) return &child;
        }
    } else if (toml::array* array = parent.as_array()) {
        for (std::size_t index = 0; index < array->size(); ++index) {
            toml::node& child = (*array)[index];
            if (key == std::to_string(index) || child.at_path("name") == key) return &child;
        }
    }
    return nullptr;
}

/// Removes a key, however the table spells it.
void eraseKey(toml::table& table, std::string_view key) {
    for (auto entry = table.begin(); entry != table.end(); ++entry) {
        if (foldedKey(entry->first) != key) continue;
        table.erase(entry);
        return;
    }
}

/// Returns the text that a table has at this key. It is empty if there is none.
std::string textAt(toml::node& table, std::string_view key) {
    const toml::node* value = table.is_table() ? findChild(table, key) : nullptr;
    return value != nullptr ? value->value_or(std::string()) : std::string();
}

bool isListOfNodes(std::string_view list) {
    return list == "pool" || named<ResourceKind>(list);
}

/// Returns the name of an entry of the list with this key. It is empty if it has none, and no default.
std::string nameOfEntry(toml::node& entry, std::string_view list) {
    if (std::string name = textAt(entry, "name"); !name.empty()) return name;
    if (list == "call") return nameOf(CallEntry{.pool = textAt(entry, "pool")});
    return isListOfNodes(list) ? std::string(list) : "";
}

bool hasLabel(toml::node& entry, const std::string& label) {
    const toml::node* own = entry.is_table() ? findChild(entry, "label") : nullptr;
    return own != nullptr && own->value<std::string>() == label;
}

/// A table, such as [source], stands for a list of one.
toml::node* findEntry(toml::node& parent, std::string_view list, const std::string& part) {
    toml::array* entries = parent.as_array();
    if (entries == nullptr)
        return part == "0" || nameOfEntry(parent, list) == part || hasLabel(parent, part) ? &parent : nullptr;
    for (toml::node& entry : *entries) {
        if (nameOfEntry(entry, list) == part) return &entry;
    }
    for (toml::node& entry : *entries) {
        if (hasLabel(entry, part)) return &entry;
    }
    return nullptr;
}

/// Tells whether `part` is a node's key and not its name. Such a path means the first node of that kind.
bool meansFirst(std::string_view list, const std::string& part) {
    const std::string key = foldedKey(part);
    const auto isIn = [&key](const auto& keys) {
        return key == "size" || std::ranges::count(keyNamesOf(keys), key) > 0;
    };
    return (list == "pool" && isIn(Named<PoolKeys>{})) ||
           (named<ResourceKind>(list) && isIn(Named<ResourceKeys>{}));
}

/// Tells whether only a node's declaration has this key, and no change.
bool isDeclaredKey(const std::string& key) {
    return key == "origin" || key == "label" || std::ranges::count(keyNamesOf(KindKeys{}), key) > 0;
}

PoolKind kindOf(toml::table& pool) {
    return named<PoolKind>(textAt(pool, "kind")).value_or(PoolKind::ThreadPool);
}

/// A pool that is given another kind keeps only the keys which that kind has.
void eraseLackedKeys(toml::table& pool) {
    const PoolKind kind = kindOf(pool);
    for (const std::string_view key : keyNamesOf(Declared<PoolKeys>{})) {
        if (!hasKey(kind, key) || key == "origin") eraseKey(pool, key);
    }
}

/// Returns the table that has the last of these parts as a key, and makes any missing ones on the way.
toml::table& tableAt(toml::table& document, const std::vector<std::string>& parts, const std::string& path) {
    toml::node* parent = &document;
    std::string reached;
    std::string list;  // This is the key that led to `parent`.
    for (const std::string& part : parts) {
        // A node may be named "origin" or "async", so only the end of a path means the key.
        const bool isDeclared =
            &part == &parts.back() && isListOfNodes(list) && isDeclaredKey(foldedKey(part));
        if (parent->is_array() && !parent->as_array()->empty() && (isDeclared || meansFirst(list, part)))
            parent = &parent->as_array()->front();
        if (&part == &parts.back()) break;

        reached.append(reached.empty() ? "" : ".").append(part);
        const bool namesEntry = isListOfNodes(list) && !meansFirst(list, part);
        toml::node* child = findChild(*parent, part);
        if (child == nullptr && &part != &parts.front()) child = findEntry(*parent, list, part);
        const bool isIndex = part.find_first_not_of("0123456789") == std::string::npos;
        const bool isCall =
            list == "call" && std::ranges::count(keyNamesOf(CallEntry{}), foldedKey(part)) == 0;
        if (child == nullptr && parent->is_table() && !isIndex && !namesEntry && !isCall)
            child = &parent->as_table()->insert(part, toml::table{}).first->second;
        if (child != nullptr && child->is_string() && parent->is_table() && foldedKey(part) == "trace") {
            toml::table options{{"file", *child->as_string()}};
            eraseKey(*parent->as_table(), "trace");
            child = &parent->as_table()->insert("trace", std::move(options)).first->second;
        }
        if (child == nullptr) throw ScenarioError(Problem::NoSuchEntry, {path, reached});
        list = parent->is_table() && child != parent ? foldedKey(part) : "";
        parent = child;
    }
    if (!parent->is_table()) throw ScenarioError(Problem::NoSuchEntry, {path, "table " + reached});
    return *parent->as_table();
}

}  // namespace

toml::table parseToml(std::string_view text) {
    refuseDeepKeys(text);
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const std::string cause(error.description());
        const auto line = static_cast<int>(error.source().begin.line);
        if (cause.find("utf-8") != std::string::npos) throw ScenarioError(Problem::NotUtf8);
        throw ScenarioError(lacksQuotes(text, line) ? Problem::NeedsQuotes : Problem::NotToml, {cause}, line);
    }
}

const toml::node* findValue(toml::table& document, std::string_view path) {
    const std::vector<std::string> parts = partsOf(path);
    try {
        return findChild(tableAt(document, parts, std::string(path)), parts.back());
    } catch (const ScenarioError&) {
        return nullptr;
    }
}

void applyOverride(toml::table& document, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    const std::string path(assignment.substr(0, equals));
    std::vector<std::string> parts = partsOf(path);
    if (equals == std::string_view::npos || parts.size() > mostKeyParts ||
        std::ranges::count(parts, "") > 0) {
        throw ScenarioError(Problem::BadOverride, {std::string(assignment)});
    }
    const std::string key = foldedKey(parts.back());
    const std::string text = boost::trim_copy(std::string(assignment.substr(equals + 1)));
    const bool namesFile = key == "trace" || key == "file";  // A file's name may be any bytes.
    if (!namesFile && validUtf8(text) != text) throw ScenarioError(Problem::OverrideNotUtf8, {path});
    toml::table* table = &tableAt(document, parts, path);
    parts.pop_back();

    constexpr std::array<std::string_view, 4> paces{"every", "rate", "think", "trace"};
    if (!parts.empty() && parts.size() <= 2 && foldedKey(parts.front()) == "source" &&
        std::ranges::count(paces, key) > 0) {
        for (const std::string_view pace : paces) eraseKey(*table, pace);  // A source has only one pace.
        if (key == "trace") eraseKey(*table, "work");  // `work` would replace the trace's durations.
    }
    // A copy has no line, so an error in it does not point into the file.
    const toml::table value = parseValue(text);
    const bool isOfPool = !parts.empty() && foldedKey(parts.front()) == "pool" &&
                          (parts.size() == 1 || (parts.size() == 2 && !meansFirst("pool", parts.back())));
    const PoolKind kind = isOfPool ? kindOf(*table) : PoolKind::ThreadPool;
    const std::string_view own = key;
    for (const std::string_view each : isOfPool&& key == "size" ? sizeKeysOf(kind) : std::span(&own, 1)) {
        eraseKey(*table, each);
        table->insert(each, *value.get("value"));
    }
    if (isOfPool && kindOf(*table) != kind) eraseLackedKeys(*table);
}

void takeFormat(toml::table& document, int newest) {
    const toml::node* node = findChild(document, "format");
    if (node == nullptr) return;
    const KeyReader value(*node, "format");
    int format = 0;
    value.read(format, form::Count{1, form::mostInt});
    if (format > newest) {
        throw ScenarioError(Problem::NewerFormat, {std::to_string(format), std::to_string(newest)},
                            value.line());
    }
    eraseKey(document, "format");
}

int lineOf(toml::table& document, std::string_view path) {
    toml::node* node = &document;
    int line = 0;
    for (const std::string& part : partsOf(path)) {
        if (part == "0" && node->is_table()) continue;  // A file may have [source] for [[source]].
        if (node->is_array() && node->as_array()->size() == 1 && findChild(*node, part) == nullptr)
            node = &node->as_array()->front();
        node = findChild(*node, part);
        if (node == nullptr) break;
        line = static_cast<int>(node->source().begin.line);
    }
    return line;
}

}  // namespace poolscope
