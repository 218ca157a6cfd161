#pragma once

#include "poolscope/ui/export/order.h"

namespace poolscope::ui {

/// Replays an order's scenario, and keeps what its pictures need of the whole way to `order.at`.
class Recording {
public:
    explicit Recording(const ExportOrder& order, const std::function<void(const RunEvent&)>& listener = {});

    void advanceTo(Instant target);
    const Still& still();
    Replay& replay() { return m_replay; }

private:
    Still m_still;
    bool m_wantsLanes;
    std::deque<std::pair<Instant, std::int64_t>> m_submitted;  // by each moment that is still in the lanes
    Replay m_replay;
};

}  // namespace poolscope::ui
