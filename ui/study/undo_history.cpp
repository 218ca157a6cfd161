#include "poolscope/ui/study/undo_history.h"

#include <QScopedValueRollback>

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/ui/controls/control_target.h"
#include "poolscope/ui/play/player.h"

namespace poolscope::ui {
namespace {

QString whatWasAltered(const Scenario& before, const Scenario& after) {
    QString names;
    for (const Alteration& each : alterationsBetween(initialSetup(before), initialSetup(after))) {
        // Core and max push each other along.
        const QString name = each.where + (std::string_view(each.name) == "core" ? "max" : each.name);
        if (!names.contains(name)) names += name;
    }
    return names;
}

}  // namespace

bool haveSameSettings(const Scenario& one, const Scenario& other) {
    return initialSetup(one).nodes == initialSetup(other).nodes && one.machine == other.machine &&
           one.sources == other.sources && one.changes == other.changes;
}

UndoHistory::UndoHistory(Player& player) : m_player(player), m_states{player.basis()} {
    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(600));
    connect(&m_rest, &QTimer::timeout, this, &UndoHistory::rested);
    connect(&player, &Player::edited, this, &UndoHistory::note);
    connect(&player, &Player::started, this, &UndoHistory::note);
    connect(&player, &Player::opened, this, [this] {
        m_rest.stop();
        m_states = {m_player.basis()};
        m_present = 0;
        emit changed();
    });
}

void UndoHistory::note() {
    if (m_restoring || m_player.isLive()) return;
    Scenario now = m_player.basis();
    if (haveSameSettings(now, m_states[m_present])) return;
    const QString altered = whatWasAltered(m_states[m_present], now);
    const bool goesOn = m_rest.isActive() && !altered.isEmpty() && altered == m_lastAltered;
    m_states.resize(m_present + (goesOn ? 0 : 1));
    // Each state has its own copy of the single tasks, of which there may be a million.
    constexpr std::size_t manyTasks = 10'000;
    const std::size_t mostStates = now.tasks.size() > manyTasks ? 2 : 200;
    if (m_states.empty() || !haveSameSettings(now, m_states.back())) m_states.push_back(std::move(now));
    while (m_states.size() > mostStates) m_states.pop_front();
    m_present = m_states.size() - 1;
    m_lastAltered = m_present > 0 ? altered : QString();
    m_rest.start();
    emit changed();
}

void UndoHistory::undo() {
    if (canUndo()) restore(m_present - 1);
}

void UndoHistory::redo() {
    if (canRedo()) restore(m_present + 1);
}

void UndoHistory::restore(std::size_t state) {
    const QScopedValueRollback restoring(m_restoring, true);
    goTo(m_states[m_present = state]);
    emit changed();
}

void UndoHistory::goTo(Scenario scenario) {
    if (!m_player.canSteer()) return;
    m_rest.stop();
    scenario.pins = m_player.pins();
    if (isAsRecorded(scenario)) {
        m_player.showWhatHappened();
    } else {
        m_player.restartWith(std::move(scenario));
    }
    m_lastAltered.clear();
}

}  // namespace poolscope::ui
