#include "poolscope/recording/jvm_names.h"

#include <algorithm>
#include <cctype>

#include "poolscope/text/names.h"
#include "poolscope/text/phrase.h"

namespace poolscope {

std::string fitForKey(const std::string& name) {
    constexpr std::size_t mostBytes = 120;  // The agent cuts the names of threads at about this length too.
    std::size_t length = std::min(name.size(), mostBytes);
    while (length > 0 && length < name.size() && (name[length] & 0xC0) == 0x80) --length;
    std::string fit = name.substr(0, length);
    std::ranges::replace_if(
        fit, [](unsigned char letter) { return letter < 0x80 && std::isalnum(letter) == 0 && letter != '_'; },
        '-');
    return printable(fit);
}

std::string labelFrom(const std::string& className) {
    std::string name = className.substr(0, className.find("$$"));
    name.erase(0, name.rfind('.') + 1);
    for (std::size_t dollar = name.rfind('$'); dollar != std::string::npos; dollar = name.rfind('$')) {
        const std::size_t own = name.find_first_not_of("0123456789", dollar + 1);
        if (own != std::string::npos) return fitForKey(name.substr(own));
        name.erase(dollar);
    }
    return fitForKey(name);
}

std::string NameBook::take(std::string name, const std::string& kind) {
    if (name.empty()) name = kind;
    if (m_isReserved && m_isReserved(name)) name = kind + '-' + name;
    std::string own = name;
    for (int number = 2; !m_taken.insert(own).second; ++number) own = name + '-' + std::to_string(number);
    return own;
}

}  // namespace poolscope
