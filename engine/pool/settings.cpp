#include "poolscope/pool/settings.h"

#include <stdexcept>

namespace poolscope {

PoolSettings changed(const PoolSettings& settings, const PoolChange& change) {
    return {
        .core = change.core.value_or(settings.core),
        .max = change.max.value_or(settings.max),
        .queue = change.queue.value_or(settings.queue),
        .order = change.order.value_or(settings.order),
        .growth = change.growth.value_or(settings.growth),
        .keepAlive = change.keepAlive.value_or(settings.keepAlive),
        .allowCoreTimeout = change.allowCoreTimeout.value_or(settings.allowCoreTimeout),
        .prestart = change.prestart.value_or(settings.prestart),
        .replaceStuckAfter = change.replaceStuckAfter.value_or(settings.replaceStuckAfter),
        .workerLag = change.workerLag.value_or(settings.workerLag),
    };
}

void requireValid(const PoolSettings& settings) {
    const auto require = [](bool holds, const char* rule) {
        if (!holds) throw std::invalid_argument(rule);
    };
    require(settings.core >= 0 && settings.core <= settings.max, "core must be from 0 to max");
    require(settings.max >= 1, "max must be at least 1");
    require(settings.queue >= 0, "queue must not be negative");
    require(settings.keepAlive >= Span{}, "keepAlive must not be negative");
    require(settings.keepAlive > Span{} || !settings.allowCoreTimeout,
            "allowCoreTimeout needs a keepAlive above 0");
    require(settings.replaceStuckAfter > Span{}, "replaceStuckAfter must be above 0");
    require(settings.workerLag >= Span{}, "workerLag must not be negative");
}

}  // namespace poolscope
