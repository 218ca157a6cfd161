// One rule for each warning.

#include <cmath>

#include <fmt/core.h>

#include "poolscope/analysis/diagnosis.h"
#include "poolscope/scenario/problem.h"
#include "poolscope/scenario/span_text.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;
using Found = std::optional<Warning>;

/// The stretch of a run that is being judged.
struct Case {
    const Setup& setup;
    const Evidence& now;
    const Evidence& earlier;
    Predicament predicament;

    template <class Number>
    Number grew(Number Evidence::* total) const {
        return now.*total - earlier.*total;
    }
    std::int64_t grew(std::int64_t Tally::* total) const { return now.tally.*total - earlier.tally.*total; }
    std::int64_t grew(Fate fate) const { return now.tally.total(fate) - earlier.tally.total(fate); }

    double seconds() const { return std::max(toSeconds(now.at - earlier.at), 1e-9); }
    double mean(double Evidence::* sum) const { return grew(sum) / seconds(); }
    double busyShare() const {
        return grew(&Evidence::workersBusy) / std::max(grew(&Evidence::workersUsable), 1e-9);
    }

    bool fellBehind() const {
        return grew(&Evidence::refused) > 0 || grew(&Tally::timedOut) > 0 ||
               now.tally.queued + now.tally.backlog > earlier.tally.queued + earlier.tally.backlog;
    }
};

std::string text(std::integral auto count) {
    return std::to_string(count);
}

std::string text(double number) {
    return number >= 100 ? fmt::format("{:.0f}", number)
                         : fmt::format("{:.3g}", std::round(number * 1000) / 1000);
}

std::string text(Span span) {
    return formatSpan(span >= 1s ? Span(std::chrono::round<std::chrono::seconds>(span))
                                 : std::chrono::round<std::chrono::milliseconds>(span));
}

int sizeFor(double wanted) {
    return static_cast<int>(std::clamp<double>(std::ceil(wanted - 1e-6), 1, limit::size));
}

Remedy resize(int workers, const PoolSettings& pool) {
    return {{POOLSCOPE_WORDING("Phrase", "Try %1 workers"), {text(workers)}},
            {.pool = {{.core = workers, .max = std::max(workers, pool.max)}}}};
}

Remedy moreConnections(int size) {
    return {{POOLSCOPE_WORDING("Phrase", "Try %1 connections"), {text(size)}},
            {.connections = ConnectionKeys{size}}};
}

Remedy rejectInstead() {
    return {{POOLSCOPE_WORDING("Phrase", "Reject instead")},
            {.pool = {.policy = PolicySpecs{{PolicyKind::Abort}}}}};
}

Found deadlock(const Case& run) {
    const char* title = POOLSCOPE_WORDING("Phrase", "Deadlock");
    if (const int parents = run.predicament.deadlockedParents; parents > 0) {
        const int workers = sizeFor(parents + run.now.tally.queued);
        Remedy remedy{{POOLSCOPE_WORDING("Phrase", "Do that, with %1 workers"), {text(workers)}},
                      {.pool = {{.core = workers, .max = std::max(workers, run.setup.pool.max), .queue = 0},
                                PolicySpecs{{PolicyKind::CallerRuns}}}}};
        return {
            {"deadlock",
             title,
             {POOLSCOPE_WORDING(
                  "Phrase",
                  "Every worker (%1) waits for children, which are among the %2 queued tasks and can never "
                  "get a worker. Give children a pool of their own, or use a hand-off with caller-runs. "
                  "What is queued already needs more workers to get free."),
              {text(parents), text(run.now.tally.queued)}},
             remedy}};
    }
    if (run.predicament.deadlockedBorrowers == 0 || !run.setup.connections) return {};
    const int size = run.setup.connections->size;
    return {
        {"deadlock",
         title,
         {POOLSCOPE_WORDING("Phrase",
                            "%1 tasks each hold a connection and wait for another, so none of the %2 can "
                            "come back. Use one connection a task, or have more connections than workers."),
          {text(run.predicament.deadlockedBorrowers), text(size)}},
         moreConnections(sizeFor(size + run.now.tally.workers))}};
}

Found stuckWorker(const Case& run) {
    const char* title = POOLSCOPE_WORDING("Phrase", "Workers are stuck");
    if (const int writtenOff = run.now.tally.writtenOff; writtenOff > 0) {
        return {
            {"stuck-worker",
             title,
             {POOLSCOPE_WORDING("Phrase",
                                "Written-off workers still alive: %1. Each keeps its thread, and whatever it "
                                "holds, until its task ends. Give the work a timeout of its own."),
              {text(writtenOff)}}}};
    }
    std::optional<Remedy> remedy;
    if (run.setup.pool.replaceStuckAfter == endless) {
        Span patience = 2s;
        for (const Load& source : run.setup.sources) {
            if (source.traits.wait != endless)
                patience = std::max(patience, std::min(source.traits.wait * 2, limit::span));
        }
        remedy = {{POOLSCOPE_WORDING("Phrase", "Replace stuck workers")},
                  {.pool = {{.replaceStuckAfter = patience}}}};
    }
    if (run.predicament.stuck > 0) {
        return {
            {"stuck-worker",
             title,
             {POOLSCOPE_WORDING("Phrase",
                                "%1 of %2 workers are still on cancelled tasks, for up to %3. Cancelling "
                                "frees a worker only if its work heeds an interrupt. Give the work a timeout "
                                "of its own, or replace stuck workers."),
              {text(run.predicament.stuck), text(run.now.tally.workers), text(run.predicament.longestStuck)}},
             remedy}};
    }
    if (run.grew(&Evidence::wereStuck) == 0) return {};
    return {{"stuck-worker",
             title,
             {POOLSCOPE_WORDING("Phrase",
                                "Tasks that kept their worker long after they were cancelled or written off: "
                                "%1. Give the work a timeout of its own, or have it heed interrupts."),
              {text(run.grew(&Evidence::wereStuck))}},
             remedy}};
}

Found retryStorm(const Case& run) {
    const std::int64_t retries = run.grew(&Evidence::retries);
    const std::int64_t first = run.grew(&Tally::submitted) - retries;
    const double needed = run.mean(&Evidence::workersNeeded);
    const double usable = run.mean(&Evidence::workersUsable);
    const double factor =
        1 + static_cast<double>(retries) / static_cast<double>(std::max<std::int64_t>(first, 1));
    // Retries of a mere rejection come back at once and take no worker, so the useful work must suffer too.
    const bool starved = (run.now.tally.goodput() - run.earlier.tally.goodput()) * 2 < first;
    if (retries < 20 || needed >= usable || needed * factor <= usable || run.busyShare() < 0.85 || !starved)
        return {};
    return {{"retry-storm",
             POOLSCOPE_WORDING("Phrase", "A retry storm"),
             {POOLSCOPE_WORDING(
                  "Phrase",
                  "First attempts need %1 of the %2 workers, but retries multiply the load by %3, so the "
                  "pool cannot catch up. Retry less, shorten the queue, or cancel tasks that time out."),
              {text(needed), text(usable), text(factor)}},
             Remedy{{POOLSCOPE_WORDING("Phrase", "Stop retrying")}, {.load = {.retries = 0}}}}};
}

Found overloaded(const Case& run) {
    const double needed = run.mean(&Evidence::workersNeeded);
    const double usable = run.mean(&Evidence::workersUsable);
    if (run.mean(&Evidence::overloadedFor) < 0.75 || run.grew(&Tally::offered) < 20 || !run.fellBehind())
        return {};
    const char* title = POOLSCOPE_WORDING("Phrase", "More work than capacity");
    const std::string rate = text(run.mean(&Evidence::tasksPlanned));
    if (run.predicament.coresNeeded > run.setup.cores) {
        const int cores = sizeFor(run.predicament.coresNeeded * 1.25);
        return {{"overloaded",
                 title,
                 {POOLSCOPE_WORDING("Phrase",
                                    "%1 tasks/s need %2 cores, and there are %3. Neither more workers nor a "
                                    "longer queue would help: add cores, or lower the load."),
                  {rate, text(run.predicament.coresNeeded), text(run.setup.cores)}},
                 Remedy{{POOLSCOPE_WORDING("Phrase", "Try %1 cores"), {text(cores)}},
                        {.machine = MachineKeys{cores}}}}};
    }
    // More workers would only get stuck too.
    if ((run.predicament.stuck + run.now.tally.writtenOff) * 3 >= usable) return {};
    if (needed <= usable || run.busyShare() < 0.7) return {};  // callers that wait may be what holds it back
    return {{"overloaded",
             title,
             {POOLSCOPE_WORDING("Phrase",
                                "%1 tasks/s need %2 workers, and the pool can use %3. A longer queue would "
                                "only add waiting: add workers, or lower the load."),
              {rate, text(needed), text(usable)}},
             resize(sizeFor(needed * 1.25), run.setup.pool)}};
}

Found connectionBound(const Case& run) {
    if (!run.setup.connections || run.predicament.deadlockedBorrowers > 0) return {};
    const double waiting = run.mean(&Evidence::borrowersWaiting);
    const double share = std::min(waiting / std::max(run.mean(&Evidence::workersBusy), 1e-9), 1.0);
    const std::int64_t failed = run.grew(&Evidence::borrowsFailed);
    if (failed == 0 && (share < 0.3 || waiting < 0.5)) return {};
    const int size = run.setup.connections->size;
    const char* title = POOLSCOPE_WORDING("Phrase", "Short of connections");
    if (run.predicament.leaked > 0) {
        return {{"connection-bound",
                 title,
                 {POOLSCOPE_WORDING(
                      "Phrase",
                      "%1 of the %2 connections have leaked. Workers spent %3 % of their time waiting for "
                      "one, and %4 tasks never got one. Mend the leak: more connections only put this off."),
                  {text(run.predicament.leaked), text(size), text(std::round(share * 100)), text(failed)}}}};
    }
    return {{"connection-bound",
             title,
             {POOLSCOPE_WORDING(
                  "Phrase",
                  "Workers spent %1 % of their time waiting for one of the %2 connections, and %3 tasks "
                  "never got one. More workers would not help: add connections, or hold them for less time."),
              {text(std::round(share * 100)), text(size), text(failed)}},
             moreConnections(sizeFor(std::max(size * 1.5, run.mean(&Evidence::workersNeeded) * 1.25)))}};
}

Found callerHangs(const Case& run) {
    if (run.predicament.hangingCallers == 0) return {};
    return {{"caller-hangs",
             POOLSCOPE_WORDING("Phrase", "Callers hang"),
             {POOLSCOPE_WORDING("Phrase",
                                "Callers that wait for ever: %1. The future of a dropped task never "
                                "completes. Wait with a timeout, or reject instead of dropping."),
              {text(run.predicament.hangingCallers)}},
             rejectInstead()}};
}

Found silentLoss(const Case& run) {
    if (run.grew(Fate::Discarded) + run.grew(Fate::Evicted) == 0) return {};
    return {{"silent-loss",
             POOLSCOPE_WORDING("Phrase", "Tasks are lost in silence"),
             {POOLSCOPE_WORDING("Phrase",
                                "The policy discarded %1 and evicted %2 of %3 tasks, and nobody was told. "
                                "Unless this work may be lost, use a policy that rejects it or keeps it."),
              {text(run.grew(Fate::Discarded)), text(run.grew(Fate::Evicted)),
               text(run.grew(&Tally::submitted))}},
             rejectInstead()}};
}

Found callerHeldUp(const Case& run) {
    const std::int64_t sentLate = run.grew(&Evidence::madeLate);
    const std::int64_t late = sentLate + (run.predicament.heldCallers > 0 ? run.now.tally.backlog : 0);
    if (late == 0 || late * 100 < run.grew(&Tally::offered)) return {};
    const Span mean =
        fromSeconds(run.grew(&Evidence::lateness) / static_cast<double>(std::max<std::int64_t>(sentLate, 1)));
    return {{"caller-held-up",
             POOLSCOPE_WORDING("Phrase", "Callers are held up"),
             {POOLSCOPE_WORDING("Phrase",
                                "The policy held callers up, so %1 arrivals were late. Those that have been "
                                "sent were %2 late on average. If a caller is an event loop, all else that "
                                "it serves waits too: add workers, or reject instead."),
              {text(late), text(mean)}},
             rejectInstead()}};
}

Found cancelledHoldSlots(const Case& run) {
    if (run.grew(&Evidence::refusedBesideCancelled) == 0) return {};
    return {{"cancelled-hold-slots",
             POOLSCOPE_WORDING("Phrase", "Cancelled tasks hold slots"),
             {POOLSCOPE_WORDING(
                  "Phrase",
                  "Tasks refused while cancelled ones held slots: %1. A cancelled task stays queued until a "
                  "worker reaches it. Call purge(), or remove a task as you cancel it."),
              {text(run.grew(&Evidence::refusedBesideCancelled))}},
             Remedy{{POOLSCOPE_WORDING("Phrase", "Purge now")}, {.action = Action::Purge}}}};
}

Found maxUnreachable(const Case& run) {
    const PoolSettings& pool = run.setup.pool;
    if (usableWorkers(pool) == pool.max) return {};
    return {{"max-unreachable",
             POOLSCOPE_WORDING("Phrase", "Max is never used"),
             {POOLSCOPE_WORDING(
                  "Phrase",
                  "The pool grows only when its queue is full, and an unbounded queue never is. So it stays "
                  "at %1, short of its max of %2. Raise core, bound the queue, or start threads first."),
              {text(usableWorkers(pool)), pool.max == unbounded ? "∞" : text(pool.max)}},
             Remedy{{POOLSCOPE_WORDING("Phrase", "Start threads first")},
                    {.pool = {{.growth = Growth::ThreadsFirst}}}}}};
}

Found afterShutdown(const Case& run) {
    if (run.grew(&Evidence::sentAfterShutdown) == 0) return {};
    return {{"after-shutdown",
             POOLSCOPE_WORDING("Phrase", "Submitting after shutdown"),
             {POOLSCOPE_WORDING("Phrase",
                                "Tasks submitted after the pool was shut down: %1. It refuses them however "
                                "idle it is. Stop the callers first, and the pool after them."),
              {text(run.grew(&Evidence::sentAfterShutdown))}}}};
}

Found discardOldestAtHandOff(const Case& run) {
    const bool setSo =
        run.setup.pool.queue == 0 &&
        std::ranges::count(run.setup.policies, PolicyKind::DiscardOldest, &PolicySpec::kind) > 0;
    if (!setSo && run.grew(&Evidence::oldestAtHandOff) == 0) return {};
    return {{"discard-oldest-hand-off",
             POOLSCOPE_WORDING("Phrase", "Nothing to evict"),
             {POOLSCOPE_WORDING("Phrase",
                                "A hand-off has no queued task for discard-oldest to drop. The JDK then "
                                "recurses until its stack overflows. Tasks that met this here, and were "
                                "passed on: %1. Give the queue slots, or change the policy."),
              {text(run.grew(&Evidence::oldestAtHandOff))}},
             rejectInstead()}};
}

Found burstRejections(const Case& run) {
    const bool mostlyIdle =
        run.busyShare() <= 0.7 && run.grew(&Evidence::workersNeeded) <= run.grew(&Evidence::workersUsable);
    if (run.grew(&Evidence::refused) == 0 || !mostlyIdle) return {};
    const PoolSettings& pool = run.setup.pool;
    std::optional<Remedy> remedy;
    if (pool.queue != unbounded) {
        const int slots = sizeFor(std::max(pool.queue * 2.0, 2.0 * std::max(run.now.tally.largest, 5)));
        remedy = {{POOLSCOPE_WORDING("Phrase", "Try a queue of %1"), {text(slots)}},
                  {.pool = {{.queue = slots}}}};
    }
    return {
        {"burst-rejections",
         POOLSCOPE_WORDING("Phrase", "Refused in bursts"),
         {POOLSCOPE_WORDING("Phrase",
                            "%1 of %2 tasks were refused, although the workers were only %3 % busy. Arrivals "
                            "bunch up, and a longer queue would carry the pool over those moments."),
          {text(run.grew(&Evidence::refused)), text(run.grew(&Tally::submitted)),
           text(std::round(run.busyShare() * 100))}},
         remedy}};
}

/// What is left after an overload: the pool keeps up again, but with tasks that nobody waits for any more.
Found staleQueue(const Case& run) {
    const std::int64_t late = run.grew(&Tally::completedLate);
    if (late < 10 || late * 2 < run.grew(Fate::Completed) || run.now.tally.queued <= run.now.tally.workers)
        return {};
    return {
        {"stale-queue",
         POOLSCOPE_WORDING("Phrase", "The queue is stale"),
         {POOLSCOPE_WORDING("Phrase",
                            "%1 of %2 tasks completed after their callers had given up, and %3 more are "
                            "queued. New tasks wait behind those until the queue has drained. Take the "
                            "newest first, or keep the queue short."),
          {text(late), text(run.grew(Fate::Completed)), text(run.now.tally.queued)}},
         Remedy{{POOLSCOPE_WORDING("Phrase", "Take the newest first")}, {.pool = {{.order = Order::Lifo}}}}}};
}

}  // namespace

std::vector<Warning> diagnose(const Examiner& run, const Evidence& earlier) {
    const Case judged{run.setup(), run.evidence(), earlier, run.predicament()};
    std::vector<Warning> warnings;
    const auto judge = [&](std::initializer_list<Found (*)(const Case&)> rules) {
        for (const auto rule : rules) {
            if (Found found = rule(judged)) warnings.push_back(std::move(*found));
        }
    };
    judge({deadlock, stuckWorker, retryStorm, overloaded, connectionBound, cancelledHoldSlots});
    if (warnings.empty()) judge({staleQueue, burstRejections});  // any of those explains them better
    judge({callerHangs, silentLoss, callerHeldUp, maxUnreachable, afterShutdown, discardOldestAtHandOff});
    return warnings;
}

}  // namespace poolscope
