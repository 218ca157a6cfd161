#include "poolscope/analysis/trend.h"

#include <utility>

#include "poolscope/events/event_facts.h"

namespace poolscope {
namespace {

constexpr int overlappingWindows = 5;
constexpr std::ptrdiff_t keptSteps = (Trend::reach + Trend::headlineWindow) / Trend::step;

std::int64_t countOf(const Tally& tally, Measure measure) {
    switch (measure) {
        case Measure::Offered: return tally.offered;
        case Measure::Completed: return tally.total(Fate::Completed);
        case Measure::Goodput: return tally.served();
        case Measure::Rejected: return tally.total(Fate::Rejected);
        case Measure::Discarded: return tally.total(Fate::Discarded);
        case Measure::Evicted: return tally.total(Fate::Evicted);
        case Measure::Deferred: return tally.deferrals;
        case Measure::CallerRan: return tally.callerRan;
        case Measure::ExtraRan: return tally.extraRan;
        case Measure::HeldUp: return tally.heldByPolicy;
        case Measure::Lost: return tally.lost;
        case Measure::Degraded: return tally.total(Outcome::Degraded);
        case Measure::Queued: return tally.queued;
        case Measure::Workers: return tally.workers;
        case Measure::Backlog: return tally.backlog;
        default: return 0;
    }
}

double shareOf(std::int64_t part, std::int64_t whole) {
    return whole > 0 ? std::min(static_cast<double>(part) / static_cast<double>(whole), 1.0) : 0;
}

std::optional<double> inSeconds(std::optional<Span> span) {
    return span ? std::optional(toSeconds(*span)) : std::nullopt;
}

}  // namespace

Trend::Trend(Span covering) : m_step(step * std::max<std::int64_t>((covering - Span(1)) / reach + 1, 1)) {}

void Trend::add(const Event& event) {
    advanceTo(event.at);
    Tally& tally = m_current.tally;
    tally.add(event);
    m_current.mostQueued = std::max(m_current.mostQueued, tally.queued);
    m_current.mostWorkers = std::max(m_current.mostWorkers, tally.workers);
    if (const auto took = latenciesOf(event)) m_currentResponses.add(took->response);
}

void Trend::advanceTo(Instant now) {
    if (m_now == Instant{} && now > m_now) m_opening = m_current;
    m_now = std::max(m_now, now);
    for (std::ptrdiff_t closed = 0; m_open < now; ++closed) {
        closeStep();
        // After so long a silence every kept step is alike, and the rest can be skipped.
        if (closed > keptSteps + headlineWindow / step) m_open += (now - m_open) / m_step * m_step;
    }
}

void Trend::closeStep() {
    m_responses.push_back(std::exchange(m_currentResponses, {}));
    if (std::ssize(m_responses) > headlineWindow / step) m_responses.pop_front();
    noteResponses(m_steps.emplace_back(m_current), recentResponses(responseWindow));
    if (std::ssize(m_steps) > keptSteps) m_steps.pop_front();
    m_current.mostQueued = m_current.tally.queued;
    m_current.mostWorkers = m_current.tally.workers;
    m_open += m_step;
}

void Trend::noteResponses(Slice& slice, const Histogram& responses) {
    if (responses.count() == 0) return;
    slice.responseP50 = responses.percentile(50);
    slice.responseP99 = responses.percentile(99);
}

Histogram Trend::recentResponses(Span span) const {
    Histogram merged;
    const std::ptrdiff_t count = std::min<std::ptrdiff_t>(span / step, std::ssize(m_responses));
    std::for_each(m_responses.end() - count, m_responses.end(),
                  [&](const Histogram& each) { merged.add(each); });
    return merged;
}

const Tally& Trend::tallyBefore(std::ptrdiff_t index, Span span) const {
    static const Tally atStart;
    const std::ptrdiff_t earlier = index - span / step;
    return earlier >= 0 ? m_steps[earlier].tally : atStart;
}

std::optional<double> Trend::valueAt(std::ptrdiff_t index, Measure measure) const {
    const Slice& at = m_steps[index];
    switch (measure) {
        case Measure::Queued: return at.mostQueued;
        case Measure::Workers: return at.mostWorkers;
        case Measure::Backlog: return static_cast<double>(at.tally.backlog);
        case Measure::ResponseP50: return inSeconds(at.responseP50);
        case Measure::ResponseP99: return inSeconds(at.responseP99);
        default: break;
    }
    // Averaging a few overlapping windows takes the stairs out of the line, and weighs every event alike.
    std::int64_t count = 0;
    for (int back = 0; back < overlappingWindows; ++back) {
        count += countOf(tallyBefore(index, step * back), measure) -
                 countOf(tallyBefore(index, step * back + rateWindow), measure);
    }
    return static_cast<double>(count) / (overlappingWindows * toSeconds(rateWindow / step * m_step));
}

std::vector<TrendPoint> Trend::series(Measure measure, Span window, int points) const {
    const std::ptrdiff_t steps = std::max<std::ptrdiff_t>(std::min(window, coverage()) / m_step, 1);
    const Span stride = m_step * ((steps + points - 1) / points);
    std::vector<TrendPoint> series;
    for (std::ptrdiff_t index = std::max<std::ptrdiff_t>(std::ssize(m_steps) - steps, 0);
         index < std::ssize(m_steps); ++index) {
        const Instant at = latest() - m_step * (std::ssize(m_steps) - 1 - index);
        // Steps are grouped by the clock, not by their place in the window, so old points hold still.
        if (series.empty() || (at - m_step) / stride != (series.back().at - m_step) / stride)
            series.emplace_back();
        series.back() = {at, std::max(series.back().value, valueAt(index, measure))};
    }
    return series;
}

std::vector<TrendPoint> Trend::stairs(Measure measure) const {
    std::vector<TrendPoint> points;
    const auto add = [&](Instant at, const Slice& slice) {
        std::optional<double> value = static_cast<double>(countOf(slice.tally, measure));
        if (measure == Measure::ResponseP50) value = inSeconds(slice.responseP50);
        if (measure == Measure::ResponseP99) value = inSeconds(slice.responseP99);
        if (!points.empty() && points.back().value != value) points.push_back({at, points.back().value});
        points.push_back({at, value});
    };
    add(Instant{}, Slice{});
    add(Instant{}, m_opening);
    for (std::ptrdiff_t index = 0; index < std::ssize(m_steps); ++index)
        add(latest() - m_step * (std::ssize(m_steps) - 1 - index), m_steps[index]);

    Slice present = m_current;
    Histogram responses = recentResponses(responseWindow - step);
    responses.add(m_currentResponses);
    noteResponses(present, responses);
    add(m_now, present);
    return points;
}

Headline Trend::headline() const {
    const Tally& now = m_current.tally;
    const Span closed = std::min(latest(), headlineWindow - step);  // The open step is the rest.
    const Tally& then = tallyBefore(std::ssize(m_steps) - 1, closed);
    const double seconds = toSeconds(std::max(closed + m_now - latest(), step));
    const std::int64_t lost = now.lost - then.lost;
    // While a backlog clears, more tasks end than come.
    const std::int64_t requests =
        std::max(now.submitted - then.submitted, lost + now.served() - then.served());
    Histogram responses = recentResponses(closed);
    responses.add(m_currentResponses);
    return {
        .throughput = static_cast<double>(now.total(Fate::Completed) - then.total(Fate::Completed)) / seconds,
        .goodput = static_cast<double>(now.served() - then.served()) / seconds,
        .lostShare = shareOf(lost, requests),
        .callerRanShare = shareOf(now.callerRan - then.callerRan, now.submitted - then.submitted),
        .degradedShare = shareOf(now.total(Outcome::Degraded) - then.total(Outcome::Degraded), requests),
        .responseP99 = responses.count() > 0 ? std::optional(responses.percentile(99)) : std::nullopt,
    };
}

}  // namespace poolscope
