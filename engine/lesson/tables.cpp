#include "poolscope/lesson/tables.h"

#include <algorithm>

namespace poolscope::tables {

const toml::table& tableOf(const KeyReader& value, std::initializer_list<std::string_view> known) {
    if (!value.node().is_table()) value.refuse(Problem::NotTable);
    for (const auto& [key, node] : *value.node().as_table()) {
        if (known.size() > 0 && std::ranges::count(known, foldedKey(key)) == 0) {
            KeyReader(node, value.pathOf(key))
                .refuse(Problem::UnknownKey, {std::string(nearestName(key, known))});
        }
    }
    return *value.node().as_table();
}

std::optional<KeyReader> childOf(const KeyReader& table, std::string_view name) {
    for (const auto& [key, node] : tableOf(table, {})) {
        if (foldedKey(key) == name) return KeyReader(node, table.pathOf(name));
    }
    return std::nullopt;
}

KeyReader required(const KeyReader& table, std::string_view name) {
    const std::optional<KeyReader> child = childOf(table, name);
    if (!child) throw ScenarioError(Problem::MissingKey, {table.pathOf(name)}, table.line());
    return *child;
}

std::vector<KeyReader> itemsOf(const KeyReader& list) {
    if (!list.node().is_array()) return {list};
    std::vector<KeyReader> items;
    for (const toml::node& node : *list.node().as_array())
        items.emplace_back(node, list.pathOf(std::to_string(items.size())));
    if (items.empty()) list.refuse(Problem::MissingKey);
    return items;
}

std::string textOf(const KeyReader& value) {
    std::string text;
    value.read(text, form::Text{});
    return text;
}

std::vector<std::string> textsOf(const std::optional<KeyReader>& list) {
    std::vector<std::string> texts;
    if (list) std::ranges::transform(itemsOf(*list), std::back_inserter(texts), textOf);
    return texts;
}

}  // namespace poolscope::tables
