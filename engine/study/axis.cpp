#include "poolscope/study/axis.h"

#include <cmath>
#include <set>
#include <utility>

#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include "poolscope/scenario/names.h"
#include "poolscope/text/number_text.h"
#include "poolscope/text/phrase.h"
#include "poolscope/text/span_text.h"

namespace poolscope {
namespace {

[[noreturn]] void refuseTooMany() {
    throw InputError(
        {POOLSCOPE_WORDING(
             "Phrase",
             "that is more than %1 combinations; vary fewer values, or use a step, as in 0..200:20"),
         {std::to_string(mostCombinations)}});
}

/// A comma inside brackets or quotes belongs to its value.
std::vector<std::string> itemsOf(std::string_view list) {
    std::vector<std::string> items(1);
    int depth = 0;
    char quote = 0;
    for (const char letter : list) {
        if (quote != 0) {
            if (letter == quote) quote = 0;
        } else if (letter == '"' || letter == '\'') {
            quote = letter;
        } else if (letter == ',' && depth == 0) {
            items.emplace_back();
            continue;
        } else {
            depth += static_cast<int>(letter == '[' || letter == '{') -
                     static_cast<int>(letter == ']' || letter == '}');
        }
        items.back() += letter;
    }
    for (std::string& item : items) boost::trim(item);
    std::erase(items, "");
    return items;
}

std::vector<std::string> valuesInRange(const std::string& range) {
    const std::size_t dots = range.find("..");
    const std::size_t colon = range.find(':', dots);
    const std::array ends{boost::trim_copy(range.substr(0, dots)),
                          boost::trim_copy(range.substr(dots + 2, colon - dots - 2)),
                          colon == std::string::npos ? "1" : boost::trim_copy(range.substr(colon + 1))};
    const bool ofSpans = parseSpan(ends[1]).has_value();
    const auto amount = [ofSpans](const std::string& text) -> double {
        if (!ofSpans) return parseNumber(text).value_or(NAN);
        const std::optional<Span> span = text == "0" ? Span{} : parseSpan(text);
        return span ? static_cast<double>(span->count()) : NAN;
    };
    const double first = amount(ends[0]);
    const double step = amount(ends[2]);
    const double steps = std::floor((amount(ends[1]) - first) / step + 1e-9);
    if (std::isnan(steps) || step <= 0 || steps < 0) {
        throw InputError(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "\"%1\" is no range. Write it from low to high, as in 1..32, 0..200:20 or 1s..5s:500ms"),
             {range}});
    }
    if (steps >= mostCombinations) refuseTooMany();
    std::vector<std::string> values;
    for (int index = 0; index <= steps; ++index) {
        const double value = first + step * index;
        values.push_back(ofSpans ? formatSpan(fromNanoseconds(value)) : fmt::format("{:.14g}", value));
    }
    return values;
}

/// Folds the spelling of a path, except for the names of sources, nodes and calls, which are the user's own.
std::string foldedPath(std::string_view path) {
    std::vector<std::string> parts;
    boost::split(parts, path, [](char letter) { return letter == '.'; });
    bool isName = false;
    for (std::string& part : parts) {
        boost::trim(part);
        if (std::exchange(isName, false) && &part != &parts.back()) continue;
        part = foldedKey(part);
        isName = part == "call" || (&part == &parts.front() &&
                                    (part == "source" || part == "pool" || named<ResourceKind>(part)));
    }
    return boost::join(parts, ".");
}

}  // namespace

KeyParts partsOfKey(std::string_view path) {
    const auto take = [&path] {
        const std::string_view part = path.substr(0, path.find('.'));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
        return std::string(part);
    };
    KeyParts parts{take()};
    if (path.find('.') != std::string_view::npos && !(parts.table == "pool" && path.starts_with("policy.")))
        parts.name = take();
    parts.key = path;
    return parts;
}

Axis parseAxis(std::string_view text) {
    const std::size_t equals = text.find('=');
    Axis axis{foldedPath(text.substr(0, equals))};
    std::set<std::string> seen;
    const std::string list = equals == std::string::npos
                                 ? ""
                                 : boost::replace_all_copy(std::string(text.substr(equals + 1)), "，", ",");
    for (const std::string& item : itemsOf(list)) {
        const bool isRange =
            item.find("..") != std::string::npos && item.find_first_of("\"'[{/") == std::string::npos;
        for (std::string& value : isRange ? valuesInRange(item) : std::vector{item}) {
            if (seen.insert(value).second) axis.values.push_back(std::move(value));
        }
        if (axis.values.size() > mostCombinations) refuseTooMany();
    }
    if (axis.key.empty() || axis.values.empty()) {
        throw InputError(
            {POOLSCOPE_WORDING(
                 "Phrase", "\"%1\" must be KEY=VALUES, as in pool.policy=abort,discard or pool.size=1..32"),
             {std::string(text)}});
    }
    return axis;
}

void requireDistinct(const std::vector<Axis>& axes) {
    std::set<std::string> keys;
    for (const Axis& axis : axes) {
        const std::string pool = axis.key.substr(0, axis.key.rfind('.') + 1);
        for (const std::string& key : partsOfKey(axis.key).is("pool", "size")
                                          ? std::vector{pool + "core", pool + "max"}
                                          : std::vector{axis.key}) {
            if (!keys.insert(key).second)
                throw InputError({POOLSCOPE_WORDING("Phrase", "%1 is varied twice"), {key}});
        }
    }
}

std::vector<Combination> combinationsOf(const std::vector<Axis>& axes) {
    requireDistinct(axes);
    std::vector<Combination> all(1);
    for (const Axis& axis : axes) {
        if (all.size() * axis.values.size() > mostCombinations) refuseTooMany();
        std::vector<Combination> longer;
        for (const Combination& start : all) {
            for (const std::string& value : axis.values)
                longer.emplace_back(start).push_back({axis.key, value});
        }
        all = std::move(longer);
    }
    return all;
}

}  // namespace poolscope
