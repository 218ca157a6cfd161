#include "poolscope/scenario/script.h"

#include "poolscope/scenario/trace.h"

namespace poolscope {

std::optional<CallId> Scripts::find(CallId parent, std::string_view name, bool isLoan) const {
    for (std::size_t id = 1; id < calls.size(); ++id) {
        if (calls[id].parent == parent && calls[id].name == name && calls[id].isLoan == isLoan)
            return static_cast<CallId>(id);
    }
    // A scenario from an earlier version may name the call after more of a thread's name than is kept now.
    for (std::size_t id = 1; id < calls.size(); ++id) {
        if (calls[id].parent == parent && !isLoan && !calls[id].isLoan &&
            name.starts_with(calls[id].name + '-'))
            return static_cast<CallId>(id);
    }
    return std::nullopt;
}

Script Scripts::known(CallId call, Script script, double draw) const {
    if (script.kind != Script::Unknown) return script;
    if (const TracedCall& own = calls[call]; own.afterTheLast && script.value == own.whole.size())
        return *own.afterTheLast;
    const std::span<const Script> like = nearestOf<Script>(calls[call].whole, script.value);
    return like[static_cast<std::size_t>(draw * static_cast<double>(like.size()))];
}

}  // namespace poolscope
