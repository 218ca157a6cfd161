#include "poolscope/scenario/trace.h"

namespace poolscope {

double Trace::meanRate() const {
    return length() > Span{} ? static_cast<double>(requests.size()) / toSeconds(length()) : 0;
}

std::span<const Span> Trace::workLike(const Request& request) const {
    if (servedWork.empty()) return {};
    return nearestOf<Span>(servedWork[servedWork[request.label].empty() ? commonest : request.label],
                           request.servedBefore);
}

Instant playedAt(const TraceKeys& trace, Instant start, Instant moment) {
    return after(start, trace.speed == 1
                            ? moment
                            : fromNanoseconds(static_cast<double>(moment.count()) / trace.speed));
}

}  // namespace poolscope
