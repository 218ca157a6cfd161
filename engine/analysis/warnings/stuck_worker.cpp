#include "poolscope/analysis/warnings/remedies.h"

namespace poolscope::rule {

namespace {

bool sendsNoInterrupt(const Traits& traits) {
    return traits.interruptible && traits.onTimeout == OnTimeout::Cancel && traits.hasTimeout();
}

/// A new worker is of use only if it finds a connection, and if the stuck ones do not mount up for ever.
std::optional<Remedy> replacement(const Case& period) {
    const Demand& demand = period.now.demand;
    const bool runsOut = std::ranges::any_of(period.setup.nodes.resourceIds(), [&](NodeId id) {
        const ResourceSetup& resource = period.setup.nodes.resource(id);
        return resource.isLimited() && demand.of(id).mostAtOnce > 0 &&
               resource.settings.size <= period.now.tally.workers;
    });
    if (period.settings().replaceStuckAfter != endless || runsOut || demand.workers > mostThreadsAdvised)
        return std::nullopt;

    Span patience = std::chrono::seconds(2);
    for (const Load& source : period.visits()) {
        if (source.traits.wait != endless)
            patience = std::max(patience, std::min(source.traits.wait * 2, limit::span));
    }
    if (period.condition.longestStuck < patience) return std::nullopt;
    return Remedy{{POOLSCOPE_WORDING("Phrase", "Replace stuck workers")},
                  {.pool = {{.replaceStuckAfter = patience}}}};
}

}  // namespace

Found stuckWorker(const Case& period) {
    if (const int writtenOff = period.now.tally.writtenOff; writtenOff > 0) {
        return {
            {{POOLSCOPE_WORDING(
                  "Phrase",
                  "Stuck workers that the pool has replaced, but that are still running: %1. Each keeps its "
                  "thread, and whatever it holds, until its task ends. Give the work a timeout of its own."),
              {text(writtenOff)}}}};
    }
    if (period.condition.stuck == 0 && period.grew(&PoolTotals::wereStuck) == 0) return {};

    const auto source = std::ranges::find_if(period.visits(), sendsNoInterrupt, &Load::traits);
    if (source != period.visits().end()) {
        return {
            {{POOLSCOPE_WORDING("Phrase",
                                "Tasks that kept their worker long after they were cancelled: %1. Their work "
                                "heeds interrupts, but cancel(false) sends none. Cancel with an interrupt."),
              {text(period.condition.stuck + period.grew(&PoolTotals::wereStuck))}},
             Remedy{{POOLSCOPE_WORDING("Phrase", "Interrupt on timeout")},
                    {.source = source->name, .load = {.task = {.onTimeout = OnTimeout::Interrupt}}}}}};
    }
    if (period.condition.stuck > 0) {
        return {{{POOLSCOPE_WORDING("Phrase",
                                    "%1 of %2 workers are still on cancelled tasks, for up to %3. Cancelling "
                                    "frees a worker only if its work heeds an interrupt. Give the work a "
                                    "timeout of its own, or replace stuck workers."),
                  {text(period.condition.stuck), text(period.now.tally.workers),
                   text(period.condition.longestStuck)}},
                 replacement(period)}};
    }
    return {{{POOLSCOPE_WORDING("Phrase",
                                "Tasks that kept their worker long after they were cancelled or written off: "
                                "%1. Give the work a timeout of its own, or have it heed interrupts."),
              {text(period.grew(&PoolTotals::wereStuck))}},
             replacement(period)}};
}

}  // namespace poolscope::rule
