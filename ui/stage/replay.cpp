#include "poolscope/ui/stage/replay.h"

namespace poolscope::ui {

Replay::Replay(Scenario played, int threadLimit, std::function<void(const RunEvent&, const Snapshot&)> after)
    : scenario(std::move(played)),
      moment{Snapshot(scenario)},
      m_runtime({.threadLimit = threadLimit}),
      m_run(
          m_runtime, scenario,
          [this, after = std::move(after)](std::span<const RunEvent> events) {
              for (const RunEvent& event : events) {
                  animator.observe(event, moment.snapshot);
                  moment.add(event);
                  if (after) after(event, moment.snapshot);
              }
          },
          Delivery::AlsoWhenFull) {}

void Replay::advanceTo(Instant target) {
    m_runtime.advanceTo(target);
    moment.advanceTo(m_run.flush());
}

}  // namespace poolscope::ui
