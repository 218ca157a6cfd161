#include "poolscope/run/agenda.h"

#include <algorithm>

namespace poolscope {

Agenda::Agenda(Runtime& runtime, Setup setup, const std::vector<Change>& changes, Apply apply)
    : m_apply(std::move(apply)),
      m_mutex(runtime.threading()),
      m_setup(std::move(setup)),
      m_changes(changes.begin(), changes.end()),
      m_timetable(runtime) {
    for (Change& change : m_changes) m_timetable.add(change.at, &change);
}

void Agenda::add(Change change) {
    const Lock lock(m_mutex);
    Change& added = m_changes.emplace_back(std::move(change));
    m_timetable.add(added.at, &added);
    // The scenario's later changes were written without this one in mind.
    Setup future = m_setup;
    for (const auto& [at, pending] : m_timetable.pending()) {
        reconcile(future, *pending);
        apply(future, *pending);
    }
}

void Agenda::applyOpening() {
    const Lock lock(m_mutex);
    while (m_timetable.hasDueBy(Instant{})) applyNext();
}

void Agenda::follow() {
    const Lock lock(m_mutex);
    while (true) applyNext();
}

void Agenda::applyNext() {
    const Change& change = *m_timetable.take(m_mutex);
    apply(m_setup, change);
    m_apply(change, m_setup);
}

std::vector<Change> Agenda::changes() const {
    const Lock lock(m_mutex);
    std::vector<Change> all(m_changes.begin(), m_changes.end());
    std::ranges::stable_sort(all, {}, &Change::at);
    return all;
}

}  // namespace poolscope
