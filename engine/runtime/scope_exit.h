#pragma once

#include <utility>

namespace poolscope {

/// Runs an action as its scope ends. Any wait can throw `Abandoned`, so a waiter leaves its list this way.
template <class Action>
class ScopeExit {
public:
    explicit ScopeExit(Action action) : m_action(std::move(action)) {}
    ~ScopeExit() { m_action(); }
    ScopeExit(const ScopeExit&) = delete;
    ScopeExit& operator=(const ScopeExit&) = delete;

private:
    Action m_action;
};

}  // namespace poolscope
