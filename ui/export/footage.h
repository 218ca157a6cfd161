#pragma once

#include "poolscope/ui/export/order.h"
#include "poolscope/ui/stage/replay.h"

namespace poolscope::ui {

/// Replays an order's scenario, and keeps what its pictures need of the whole way to `order.at`.
class Footage {
public:
    explicit Footage(const ExportOrder& order);

    void advanceTo(Instant target) { m_replay.advanceTo(target); }
    Still still() const { return stillOf(m_replay.chronicle); }
    Replay& replay() { return m_replay; }

private:
    Replay m_replay;
};

}  // namespace poolscope::ui
