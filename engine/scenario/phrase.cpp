#include "poolscope/scenario/phrase.h"

namespace poolscope {

std::string worded(std::string_view wording, const std::vector<std::string>& arguments) {
    std::string text;
    for (std::size_t index = 0; index < wording.size(); ++index) {
        const bool placeholder = wording[index] == '%' && index + 1 < wording.size() &&
                                 wording[index + 1] >= '1' && wording[index + 1] <= '9';
        if (placeholder) {
            text += arguments.at(wording[++index] - '1');
        } else {
            text += wording[index];
        }
    }
    return text;
}

}  // namespace poolscope
