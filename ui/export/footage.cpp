#include "poolscope/ui/export/footage.h"

namespace poolscope::ui {

Footage::Footage(const ExportOrder& order)
    : m_replay(order.scenario, limit::virtualThreads,
               {.statistics = order.format == Format::Html,
                .moments = true,
                .lanes = order.view == View::Timeline || order.format == Format::Html,
                .chartsCover = order.at}) {
    const NodeId subject = subjectOf(order);
    m_replay.chronicle.focusOn(subject == noNode ? 0 : subject, subject == noNode);
}

}  // namespace poolscope::ui
