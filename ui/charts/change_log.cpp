#include "poolscope/ui/charts/change_log.h"

#include "poolscope/ui/controls/control_target.h"
#include "poolscope/ui/look/words.h"

namespace poolscope::ui {
namespace {

constexpr Span oneDrag = std::chrono::milliseconds(700);

QStringList opsOf(const Change& change) {
    QStringList ops;
    if (change.stall)
        ops << (*change.stall == endless ? Words::tr("stall")
                                         : Words::tr("stall %1").arg(spanText(*change.stall)));
    if (change.action == Action::Purge) ops << Words::tr("purge");
    if (change.action == Action::Shutdown) ops << Words::tr("shut down");
    if (change.action == Action::ShutdownNow) ops << Words::tr("stop now");
    if (change.action == Action::Release) ops << Words::tr("database answers");
    return ops;
}

}  // namespace

ChangeLog::Difference ChangeLog::between(const Setup& before, const Setup& after) const {
    Difference difference;
    if (m_ofSystem) {
        for (const Alteration& altered : alterationsBetween(before, after)) {
            const QString label =
                ((altered.where.isEmpty() ? "" : altered.where + ": ") + altered.markLabel).trimmed() + ' ';
            difference.subjects << altered.where + altered.name;
            difference.shortTexts << label + altered.to;
            difference.texts << label + Words::tr("%1 → %2").arg(altered.from, altered.to);
        }
        return difference;
    }
    const PolicySpecs& earlier = before.nodes.pools.front().policies;
    if (const PolicySpecs& later = after.nodes.pools.front().policies; earlier != later) {
        const QString from = chainText(earlier);
        const QString to = chainText(later);
        difference.subjects << to;
        difference.texts << (from == to ? Words::tr("%1: options").arg(to)
                                        : Words::tr("%1 → %2").arg(from, to));
        difference.shortTexts << to;
    }
    const auto of = [](const Setup& setup, const Load& source) {
        // The setup has no nodes but its pool and at most one resource.
        return Subject{setup, source, 0, setup.nodes.resources.empty() ? noNode : setup.nodes.poolCount()};
    };
    for (const Setting& setting : m_settings) {
        for (std::size_t source = 0; source < after.sources.size(); ++source) {
            const double from = setting.get(of(before, before.sources[source]));
            const double to = setting.get(of(after, after.sources[source]));
            if (setting.text(from) == setting.text(to)) continue;
            const auto alike = [&](const Load& other) { return setting.get(of(after, other)) == to; };
            const QString label = std::ranges::all_of(after.sources, alike)
                                      ? setting.markLabel
                                      : oneLine(after.sources[source].name, 16) + ": " + setting.markLabel;
            difference.subjects << setting.name + QString::number(source);
            difference.shortTexts << label + ' ' + setting.text(to);
            difference.texts << (setting.scale
                                     ? label + ' ' +
                                           Words::tr("%1 → %2").arg(setting.text(from), setting.text(to))
                                     : difference.shortTexts.back());
            break;
        }
    }
    return difference;
}

std::deque<Mark> withPins(std::deque<Mark> marks, const std::vector<Pin>& pins) {
    for (const Pin& pin : pins)
        marks.push_back({pin.at, "“" + oneLine(pin.text, 120) + "”", "“" + oneLine(pin.text, 14) + "”"});
    std::ranges::stable_sort(marks, {}, &Mark::at);
    return marks;
}

void ChangeLog::catchUp(const std::vector<AppliedChange>& changes) {
    while (m_seen < changes.size()) add(changes[m_seen++]);
}

void ChangeLog::add(const AppliedChange& applied) {
    const Setup before = m_setup;
    apply(m_setup, *applied.change);
    const Setup& after = m_setup;
    Difference difference = between(before, after);
    const QStringList ops = opsOf(*applied.change);
    if (difference.texts.isEmpty() && ops.isEmpty()) return;

    const bool sameDrag = !m_marks.empty() && ops.isEmpty() && applied.at - m_marks.back().at <= oneDrag &&
                          std::ranges::any_of(difference.subjects, [this](const QString& subject) {
                              return m_lastSubjects.contains(subject);
                          });
    m_lastSubjects = ops.isEmpty() ? difference.subjects : QStringList{};
    if (const Difference whole = sameDrag ? between(m_beforeLast, after) : Difference{};
        !whole.texts.isEmpty()) {
        m_marks.pop_back();
        difference = whole;
    } else {
        m_beforeLast = before;
    }
    m_marks.push_back(
        {applied.at, (difference.texts + ops).join(", "), (difference.shortTexts + ops).join(", ")});
}

}  // namespace poolscope::ui
