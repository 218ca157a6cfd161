#include "poolscope/ui/stage/replay.h"

#include "poolscope/recording/recorded_feed.h"
#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/run/scenario_feed.h"

namespace poolscope::ui {

Replay::Replay(const Scenario& played, int threadLimit, const Folds& folds)
    : chronicle(played, folds),
      scenario(played),
      m_feed(isAsRecorded(played) ? makeRecordedFeed(played)
                                  : makeScenarioFeed(played, Clock::Virtual, threadLimit)) {
    chronicle.observeWith([this](const Event& event, const Snapshot& before) {
        if (event.pool == chronicle.focus()) animator.observe(event, before);
    });
    m_feed->start(chronicle.sink());
}

bool Replay::advanceTo(Instant target, Deadline deadline) {
    const bool arrived = m_feed->pacing()->jumpTo(target, deadline);
    chronicle.advanceTo(m_feed->flush(noDeadline));
    return arrived;
}

}  // namespace poolscope::ui
