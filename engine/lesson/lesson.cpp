#include "poolscope/lesson/lesson.h"

#include <algorithm>
#include <cmath>

#include "poolscope/events/event_facts.h"

namespace poolscope {

std::string Passage::in(std::string_view language) const {
    auto found = byLanguage.find(foldedName(language));
    if (found == byLanguage.end()) found = byLanguage.find("en");
    if (found == byLanguage.end()) found = byLanguage.begin();
    return found != byLanguage.end() ? found->second : "";
}

bool NumberAnswer::accepts(double given) const {
    return std::abs(given - value) <= tolerance + 1e-9 * std::abs(value);
}

EventTest Pause::test() const {
    if (task == noTask) return {};
    return [own = task, moment = on](const Event& event) {
        if (taskOf(event) != own) return false;
        if (moment == TaskMoment::Start) return std::holds_alternative<event::Started>(event.what);
        if (moment == TaskMoment::End) return std::holds_alternative<event::Ended>(event.what);
        return std::holds_alternative<event::Decided>(event.what);
    };
}

bool needsTasks(const std::vector<Claim>& claims) {
    return std::ranges::any_of(claims, isAboutTask, &Claim::when);
}

std::vector<bool> judge(const JudgedRun& run, const std::vector<Claim>& claims) {
    std::vector<bool> verdicts;
    verdicts.reserve(claims.size());
    for (const Claim& claim : claims) verdicts.push_back(claim.when.text.empty() || run.confirms(claim.when));
    return verdicts;
}

}  // namespace poolscope
