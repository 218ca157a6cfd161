#pragma once

#include <deque>

#include "poolscope/analysis/histogram.h"
#include "poolscope/analysis/tally.h"

namespace poolscope {

/// Something that can be charted against time. The first ones are rates, in tasks a second.
enum class Measure : std::uint8_t {
    Offered,
    Completed,
    Goodput,
    Rejected,
    Discarded,
    Evicted,
    Deferred,
    CallerRan,
    ExtraRan,
    HeldUp,
    Lost,
    Degraded,
    Queued,
    Workers,
    Backlog,
    ResponseP50,  // Response times are in seconds.
    ResponseP99,
};

struct TrendPoint {
    Instant at{};
    std::optional<double> value;  // A response time is empty while no task completes.
};

/// How the run has been doing lately.
struct Headline {
    double throughput = 0;
    double goodput = 0;
    double lostShare = 0;
    double callerRanShare = 0;
    double degradedShare = 0;
    std::optional<Span> responseP99;
};

/// The last minutes of a run, in fixed steps of its clock. It counts every event, in bounded memory.
class Trend {
public:
    static constexpr Span step = std::chrono::milliseconds(200);
    static constexpr Span reach = std::chrono::minutes(5);
    static constexpr Span rateWindow = std::chrono::seconds(2);
    static constexpr Span responseWindow = std::chrono::seconds(5);
    static constexpr Span headlineWindow = std::chrono::seconds(10);

    /// To cover a longer run whole, every one of those spans is stretched alike.
    explicit Trend(Span covering = reach);

    Span coverage() const { return reach / step * m_step; }

    void add(const Event& event);

    /// Closes the steps that ended before `now`.
    void advanceTo(Instant now);

    /// Returns the end of the newest closed step.
    Instant latest() const { return m_open - m_step; }

    /// Returns at most `points` + 1 points over the last `window`. Where it thins them, it keeps the peaks.
    std::vector<TrendPoint> series(Measure measure, Span window, int points) const;

    /// Covers the whole run with no averaging: where `series` has a rate, this has the count so far.
    std::vector<TrendPoint> stairs(Measure measure) const;

    /// Call this only on a trend that is not stretched.
    Headline headline() const;

private:
    struct Slice {
        Tally tally;  // This is the tally at the end of the step.
        int mostQueued = 0;
        int mostWorkers = 0;
        std::optional<Span> responseP50;
        std::optional<Span> responseP99;
    };

    void closeStep();
    static void noteResponses(Slice& slice, const Histogram& responses);
    const Tally& tallyBefore(std::ptrdiff_t index, Span span) const;
    std::optional<double> valueAt(std::ptrdiff_t index, Measure measure) const;
    Histogram recentResponses(Span span) const;

    Span m_step;
    Instant m_open = m_step;  // The step that events now fall in ends then.
    Instant m_now{};
    Slice m_opening;  // This is the state at time zero.
    Slice m_current;
    Histogram m_currentResponses;
    std::deque<Slice> m_steps;
    std::deque<Histogram> m_responses;  // Only the newest steps keep a histogram.
};

}  // namespace poolscope
