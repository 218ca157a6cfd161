#include "poolscope/events/event_facts.h"

namespace poolscope {

bool isRefusal(const Event& event) {
    const auto* decided = std::get_if<event::Decided>(&event.what);
    return decided != nullptr && decided->step == Admission::AskPolicy;
}

TaskId taskOf(const Event& event) {
    return std::visit(
        [](const auto& what) {
            if constexpr (requires { what.task; }) {
                return what.task;
            } else {
                return noTask;
            }
        },
        event.what);
}

}  // namespace poolscope
