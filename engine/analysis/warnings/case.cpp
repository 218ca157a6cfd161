#include "poolscope/analysis/warnings/case.h"

#include <cmath>

#include <fmt/format.h>

#include "poolscope/text/span_text.h"

namespace poolscope::rule {

bool Case::hung() const {
    if (examiner.recordedHang() != nullptr) return true;
    const auto timesOut = [](const Load& source) {
        return source.traits.wait != noWait && source.traits.wait != endless;
    };
    return grew(&Evidence::hangsSeen) > 0 && !lockedEachOther() && grew(&Tally::timedOut) == 0 &&
           setup.pool.replaceStuckAfter == endless && std::ranges::none_of(setup.sources, timesOut);
}

bool Case::connectionsWereHeldUp() const {
    const bool wereHeld = grew(&Evidence::hangsSeen) > 0 || grew(&Evidence::stalledFor) > 0;
    return wereHeld && meanDemand().connections > 0 && !lockedEachOther();
}

bool Case::lockedEachOther() const {
    return setup.connections && grew(&Evidence::borrowsFailed) > 0 &&
           static_cast<std::int64_t>(now.tally.largest) * (now.demand.mostHeld - 1) >=
               setup.connections->size;
}

std::string text(double number) {
    return number >= 100 ? fmt::format("{:.0f}", number)
                         : fmt::format("{:.3g}", std::round(number * 1000) / 1000);
}

std::string text(Span span) {
    return span >= std::chrono::seconds(10) ? formatSpan(std::chrono::round<std::chrono::seconds>(span))
                                            : roughSpan(span);
}

}  // namespace poolscope::rule
