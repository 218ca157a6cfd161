#include "poolscope/text/names.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace poolscope {
namespace {

bool isUpper(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

char lowered(char letter) {
    return isUpper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool isSeparator(char letter) {
    return letter == '-' || letter == '_' || letter == ' ' || letter == '\t';
}

std::size_t editsBetween(std::string_view one, std::string_view other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == other[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string foldedName(std::string_view name) {
    std::string folded;
    for (const char letter : name) {
        if (!isSeparator(letter)) folded += lowered(letter);
    }
    return folded;
}

std::string foldedKey(std::string_view key) {
    std::string folded;
    char before = '_';
    for (const char letter : key) {
        if (isUpper(letter) && !isUpper(before) && !isSeparator(before)) folded += '_';
        folded += isSeparator(letter) ? '_' : lowered(letter);
        before = letter;
    }
    return folded;
}

std::optional<std::size_t> findName(std::span<const Name> names, std::string_view text) {
    // Java's names may come qualified and called, as in `new ThreadPoolExecutor.AbortPolicy()`.
    if (text.ends_with("()")) text.remove_suffix(2);
    const std::string whole = foldedName(text);
    const std::string last = whole.substr(whole.find_last_of(".$") + 1);
    for (std::size_t index = 0; index < names.size(); ++index) {
        const Name& name = names[index];
        if (whole == foldedName(name.own) || (!last.empty() && last == foldedName(name.java))) return index;
    }
    return std::nullopt;
}

std::string_view nearestName(std::string_view text, std::span<const std::string_view> candidates) {
    const std::string folded = foldedName(text.substr(0, 100));
    return std::ranges::min(candidates, {}, [&folded](std::string_view candidate) {
        const std::string known = foldedName(candidate);
        // `corePoolSize` is nearer to `core` than its count of edits says.
        const bool contains = known.size() > 2 && folded.find(known) != std::string::npos;
        const std::size_t edits = editsBetween(folded, known);
        return contains ? std::pair(std::min<std::size_t>(edits, 2), edits) : std::pair(edits, edits);
    });
}

}  // namespace poolscope
