#include "poolscope/ui/controls/policy_options.h"

#include "poolscope/text/phrase.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {

Scale scaleOf(const PolicyOption& option) {
    using namespace std::chrono_literals;
    if (option.count != nullptr)
        return countScale({0, option.lastStop, option.most, option.noLimit != nullptr});
    return spanScale({10ms, 1min, !option.aboveZero,
                      option.noLimit != nullptr ? messageOf(Phrase{option.noLimit}) : QString()});
}

double valueOf(const PolicyOption& option, const PolicySpec& policy) {
    return option.count != nullptr ? valueOf(policy.*option.count) : valueOf(policy.*option.span);
}

void assign(const PolicyOption& option, PolicySpec& policy, double value) {
    if (option.count != nullptr) policy.*option.count = countFrom(value);
    if (option.span != nullptr) policy.*option.span = spanFrom(value);
}

}  // namespace poolscope::ui
