#include "poolscope/analysis/warnings/case.h"

namespace poolscope::rule {
namespace {

Phrase cureFor(const std::optional<TimeShare>& seenOn) {
    if (seenOn && seenOn->on == TimeOn::Lock)
        return {POOLSCOPE_WORDING("Phrase",
                                  "Either they are in a deadlock, or the holder of that lock hangs. Import "
                                  "a thread dump to learn which.")};
    if (seenOn && seenOn->on == TimeOn::Sleep)
        return {POOLSCOPE_WORDING("Phrase", "If that is a loop that polls or retries, give it a deadline.")};
    return {POOLSCOPE_WORDING("Phrase", "Give that work a timeout: of the query, the socket or the call.")};
}

/// A recording cannot tell a hang from a task that is longer than itself, so the text says so.
Phrase textOfRecorded(const RecordedHang& recorded) {
    const Hang& hang = recorded.hang;
    const char* what =
        recorded.isFromBefore
            ? POOLSCOPE_WORDING("Phrase",
                                "%1 of %2 workers were on their tasks before the recording began, and were "
                                "still on them %3 later.")
        : hang.usual == Span{}
            ? POOLSCOPE_WORDING("Phrase",
                                "In the recording, %1 of %2 workers stayed on their tasks for up to %3, and "
                                "no task ever ended.")
            : POOLSCOPE_WORDING(
                  "Phrase",
                  "In the recording, %1 of %2 workers stayed on their tasks for up to %3 and never "
                  "finished them, where a task usually takes %4.");
    const Phrase where = recorded.seenOn
                             ? Phrase{.wording = POOLSCOPE_WORDING("Phrase", "Most were last seen on %1."),
                                      .inserts = {subjectAndPlaceOf(*recorded.seenOn)}}
                             : Phrase{POOLSCOPE_WORDING("Phrase", "A thread dump shows where they are.")};
    return {
        .wording = POOLSCOPE_WORDING("Phrase",
                                     "%1 They hang, unless those tasks are meant to take that long, and more "
                                     "workers may hang too. %2 %3"),
        .inserts = {{what, {text(hang.hung), text(hang.workers), text(hang.longest), text(hang.usual)}},
                    where,
                    cureFor(recorded.seenOn)}};
}

/// Waiting for a call makes some tasks far longer than others, and is no hang if it passes without harm.
bool onlyWaitedForCalls(const Case& period) {
    const Node& node = period.graph.nodes()[period.node];
    const auto waited = [&period](const Gauge& gauge) { return gauge.sumAt(period.graph.now()) > 0; };
    return period.monitor.recordedHang() == nullptr && node.lost == 0 &&
           node.waiting.count() <= node.workers &&
           std::ranges::any_of(std::span(node.waitsOn).first(period.graph.pools()), waited);
}

}  // namespace

Found hungWorkers(const Case& period) {
    if (!period.hung() || onlyWaitedForCalls(period)) return {};
    if (const RecordedHang* recorded = period.monitor.recordedHang()) return {{textOfRecorded(*recorded)}};
    const Hang& hang = period.now.hang;
    return {{{POOLSCOPE_WORDING("Phrase",
                                "%1 of %2 workers stayed on their tasks for up to %3, where a task usually "
                                "takes %4, while the rest queued or were refused. Nothing times out, so "
                                "more workers would hang too. Give the work a timeout: of the query, the "
                                "socket or the call. A thread dump shows where they are."),
              {text(hang.hung), text(hang.workers), text(hang.longest), text(hang.usual)}}}};
}

}  // namespace poolscope::rule
