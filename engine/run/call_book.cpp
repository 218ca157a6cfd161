#include "poolscope/run/call_book.h"

namespace poolscope {

const CallPlan* CallBook::plan(const Calls& calls) {
    if (calls.empty()) return nullptr;
    const Lock lock(m_mutex);
    return &m_plans.emplace_back(planned(calls));
}

CallPlan CallBook::planned(const Calls& calls) {
    CallPlan plan;
    for (const Call& call : calls) {
        const auto [name, isNew] = m_names.try_emplace(call.name);
        if (isNew) name->second = m_journal.announce(call.name);
        plan.push_back({name->second, call.pool, call.traits, call.count, call.retries, call.onFailure,
                        planned(call.calls)});
    }
    return plan;
}

}  // namespace poolscope
