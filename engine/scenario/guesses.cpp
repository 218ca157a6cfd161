#include "poolscope/scenario/guesses.h"

#include <algorithm>

#include <boost/algorithm/string.hpp>

#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/names.h"

namespace poolscope {

bool isGuessed(const Guesses& guesses, std::string_view key) {
    return std::ranges::count(guesses, key) > 0;
}

void confirm(Guesses& guesses, std::string_view path) {
    std::vector<std::string> parts;
    boost::split(parts, path, [](char letter) { return letter == '.'; });
    for (std::string& part : parts) part = foldedKey(boost::trim_copy(part));
    if (parts.front() == "source" && parts.size() > 2) parts.erase(parts.begin() + 1);
    const std::string key = boost::join(parts, ".");

    const bool setsPace = key == "source.every" || key == "source.think" || key == "source.trace";
    std::erase_if(guesses, [&](const std::string& mark) {
        return mark == key || mark.starts_with(key + '.') || (setsPace && mark == guess::rate) ||
               (key == "source.trace" && mark == guess::work) ||
               (key == "pool.size" && (mark == "pool.core" || mark == guess::max));
    });
}

void confirm(Guesses& guesses, const Change& change) {
    if (guesses.empty()) return;
    const auto confirmAll = [&guesses](const std::string& table, const auto& keys) {
        forEachKey(keys, [&](std::string_view name, const auto& field, auto /*form*/) {
            if (field) std::erase(guesses, table + std::string(name));
        });
    };
    confirmAll("pool.", change.pool);
    confirmAll("source.", change.load);
    if (change.connections) confirmAll("connections.", *change.connections);
}

}  // namespace poolscope
