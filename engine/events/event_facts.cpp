#include "poolscope/events/event_facts.h"

#include <algorithm>

namespace poolscope {

bool isRefusal(const Event& event) {
    const auto* decided = std::get_if<event::Decided>(&event.what);
    return decided != nullptr && decided->step == Admission::AskPolicy;
}

event::PolicyTried asInStream(const event::PolicyAsked& event) {
    const auto* row =
        std::ranges::find(policyTable, event.policy, [](const PolicyRow& each) { return each.name.own; });
    return {event.task, row != policyTable.end() ? row->kind : PolicyKind::Abort};
}

ThreadId threadOf(const Event& event) {
    return std::visit(
        [](const auto& what) -> ThreadId {
            if constexpr (requires { what.thread; }) {
                return what.thread;
            } else if constexpr (requires { what.runningOn; }) {
                return what.runningOn;
            } else {
                return 0;
            }
        },
        event.what);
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
