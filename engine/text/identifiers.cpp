#include "poolscope/text/identifiers.h"

#include <algorithm>

namespace poolscope {

std::string capitalized(std::string identifier) {
    if (!identifier.empty() && identifier[0] >= 'a' && identifier[0] <= 'z')
        identifier[0] = static_cast<char>(identifier[0] - 'a' + 'A');
    return identifier;
}

std::string camelCased(std::string dashed) {
    for (std::size_t dash = 0; (dash = dashed.find('-')) != std::string::npos;)
        dashed.replace(dash, 2, capitalized(dashed.substr(dash + 1, 1)));
    return dashed;
}

std::vector<std::string> identifiersFor(const std::vector<std::string>& names, const std::string& stem) {
    constexpr std::size_t longest = 40;
    std::vector<std::string> identifiers;
    for (const std::string& name : names) {
        std::string plain;
        bool startsWord = false;
        for (const char letter : name) {
            const bool fits = !bareName({&letter, 1}).empty() && (!plain.empty() || letter > '9');
            if (fits && plain.size() < longest)
                plain += startsWord ? capitalized({letter}) : std::string{letter};
            startsWord = !fits && !plain.empty();
        }
        std::string identifier = plain.empty() ? stem + std::to_string(identifiers.size() + 1) : plain;
        const auto isTaken = [&identifier](const std::string& other) {
            return bareName(other) == bareName(identifier);
        };
        for (int number = 2; std::ranges::any_of(identifiers, isTaken); ++number)
            identifier = (plain.empty() ? stem : plain) + std::to_string(number);
        identifiers.push_back(identifier);
    }
    return identifiers;
}

std::string bareName(std::string_view name) {
    std::string bare;
    for (const char letter : name) {
        if (letter >= 'A' && letter <= 'Z') bare += static_cast<char>(letter - 'A' + 'a');
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) bare += letter;
    }
    return bare;
}

}  // namespace poolscope
