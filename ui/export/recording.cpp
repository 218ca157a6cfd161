#include "poolscope/ui/export/recording.h"

namespace poolscope::ui {

Recording::Recording(const ExportOrder& order, const std::function<void(const RunEvent&)>& listener)
    : m_still{.charted = Trend(order.at)},
      m_wantsLanes(order.view == View::Timeline || order.format == Format::Html),
      m_replay(order.scenario, limit::virtualThreads,
               [this, listener](const RunEvent& event, const Snapshot& run) {
                   m_still.charted.add(event);
                   if (m_wantsLanes) m_still.lanes.add(event, run);
                   if (listener) listener(event);
               }) {}

void Recording::advanceTo(Instant target) {
    constexpr std::int64_t mostTasksInLanes = 1'000'000;
    m_replay.advanceTo(target);
    const Snapshot& run = m_replay.moment.snapshot;
    m_still.charted.advanceTo(run.now);
    m_submitted.emplace_back(run.now, run.tally.submitted);
    for (; run.tally.submitted - m_submitted.front().second > mostTasksInLanes; m_submitted.pop_front())
        m_still.reach = m_submitted.front().first;
    m_still.lanes.forgetBefore(m_still.reach);
}

const Still& Recording::still() {
    m_still.moment = m_replay.moment;
    return m_still;
}

}  // namespace poolscope::ui
