#include "poolscope/study/trial.h"

#include "poolscope/analysis/statistics.h"
#include "poolscope/runtime/virtual_runtime.h"

namespace poolscope {
namespace {

/// Folds a run, and looks at it at evenly spaced arrivals: ever fewer of them, as there come to be more.
class Watcher {
public:
    explicit Watcher(const Scenario& scenario) : statistics(scenario), m_duration(scenario.duration) {}

    void add(std::span<const RunEvent> events) {
        std::size_t folded = 0;
        for (std::size_t index = 0; index < events.size(); ++index) {
            if (!std::holds_alternative<event::Arrived>(events[index].what) ||
                (++m_arrivals & (m_stride - 1)) != 0)
                continue;
            statistics.add(events.subspan(folded, index - folded));
            folded = index;
            look();
        }
        statistics.add(events.subspan(folded));
    }

    Pileup pileup() const {
        Pileup pileup;
        if (m_looks.size() < 2 * pileup.waiting.size() || isBurst()) return pileup;
        pileup.arrivals = static_cast<double>(m_arrivals);
        for (std::size_t part = 0; part < pileup.waiting.size(); ++part) {
            const std::size_t from = m_looks.size() * part / pileup.waiting.size();
            const std::size_t to = m_looks.size() * (part + 1) / pileup.waiting.size();
            for (std::size_t index = from; index < to; ++index)
                pileup.waiting[part] += m_looks[index].waiting / static_cast<double>(to - from);
        }
        const Look& earlier = m_looks[m_looks.size() * 3 / 4];
        const Look& last = m_looks.back();
        if (last.at == earlier.at) return pileup;
        const bool alwaysOverloaded =
            last.overloadedFor - earlier.overloadedFor > 0.99 * toSeconds(last.at - earlier.at);
        const double load = std::max((last.needed - earlier.needed) / (last.usable - earlier.usable),
                                     alwaysOverloaded ? 2.0 : 0.0);
        pileup.overloaded = load > 1.001;
        if (last.shed == earlier.shed) pileup.unshedLoad = load;
        return pileup;
    }

    Statistics statistics;

private:
    struct Look {
        Instant at{};
        double waiting = 0;
        std::int64_t shed = 0;
        double needed = 0;
        double usable = 0;
        double overloadedFor = 0;
    };

    static constexpr std::size_t mostLooks = 256;

    void look() {
        const Evidence& seen = statistics.examiner().evidence();
        const Tally& tally = seen.tally;
        const std::int64_t waiting = tally.queued + tally.backlog + tally.total(Fate::Compensated) +
                                     statistics.examiner().borrowersWaiting();
        m_looks.push_back({seen.at, static_cast<double>(waiting), seen.refused + tally.lost,
                           seen.workersNeeded, seen.workersUsable, seen.overloadedFor});
        if (m_looks.size() < mostLooks) return;
        for (std::size_t index = 0; index < mostLooks / 2; ++index) m_looks[index] = m_looks[index * 2 + 1];
        m_looks.resize(mostLooks / 2);
        m_stride *= 2;
    }

    /// The arrivals were over within a few tasks' work, or early in a run that then caught up.
    bool isBurst() const {
        const Evidence& seen = statistics.examiner().evidence();
        const auto completed =
            static_cast<double>(std::max<std::int64_t>(seen.tally.total(Fate::Completed), 1));
        const bool caughtUp =
            seen.tally.queued + seen.tally.backlog + seen.tally.total(Fate::Compensated) == 0;
        return caughtUp &&
               (toSeconds(m_looks.back().at - m_looks.front().at) < 10 * seen.workersBusy / completed ||
                (m_duration != endless && m_looks.back().at < m_duration / 2));
    }

    Span m_duration;
    std::vector<Look> m_looks;
    std::int64_t m_arrivals = 0;
    std::int64_t m_stride = 1;
};

Outcome outcomeOf(const Watcher& watcher, Instant ended) {
    const Statistics& statistics = watcher.statistics;
    const Evidence& seen = statistics.examiner().evidence();
    const Tally& tally = seen.tally;
    const auto over = [](auto amount, double whole) {
        return whole > 0 ? static_cast<double>(amount) / whole : 0;
    };
    Outcome outcome{.pileup = watcher.pileup(),
                    .submitted = static_cast<double>(tally.submitted),
                    .completed = static_cast<double>(tally.total(Fate::Completed)),
                    .busyWorkers = over(seen.workersBusy, toSeconds(ended)),
                    .largest = tally.largest,
                    .refused = seen.refused > 0};
    PerMetric<double>& figures = outcome.figures;
    figures[Metric::Lost] = over(tally.lost, outcome.submitted);
    figures[Metric::CallerRan] = over(tally.callerRan, outcome.submitted);
    figures[Metric::TimedOut] = over(tally.timedOut, outcome.submitted);
    figures[Metric::Throughput] = over(outcome.completed, toSeconds(ended));
    figures[Metric::Goodput] = over(tally.goodput(), toSeconds(ended));
    if (statistics.responses().count() > 0) {
        const LatencySummary response = statistics.responses().summary();
        figures[Metric::P50] = toMilliseconds(response.p50);
        figures[Metric::P95] = toMilliseconds(response.p95);
        figures[Metric::P99] = toMilliseconds(response.p99);
    }
    for (const Warning& warning : statistics.warnings()) outcome.warnings.push_back(warning.code);
    return outcome;
}

}  // namespace

std::optional<Outcome> runTrial(const Scenario& scenario, int threadLimit, const std::stop_token& stop) {
    Watcher watcher(scenario);
    VirtualRuntime runtime({.threadLimit = threadLimit});
    const auto fold = [&](std::span<const RunEvent> events) {
        watcher.add(events);
        if (stop.stop_requested()) runtime.halt();
    };
    Run run(runtime, scenario, fold, Delivery::AlsoWhenFull);
    run.playToEnd();
    const Instant ended = run.flush();
    const Limit reached = run.limitReached();
    if (stop.stop_requested() || (reached == Limit::Threads && threadLimit < limit::virtualThreads))
        return std::nullopt;

    watcher.statistics.finish(ended);
    Outcome outcome = outcomeOf(watcher, ended);
    outcome.reachedLimit = reached != Limit::None;
    if (outcome.reachedLimit)
        outcome.warnings.push_back(limitWarning(reached, runtime.threading(), ended).code);
    return outcome;
}

}  // namespace poolscope
