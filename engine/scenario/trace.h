#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "poolscope/scenario/script.h"
#include "poolscope/scenario/trace_keys.h"
#include "poolscope/text/file_hash.h"
#include "poolscope/text/problem.h"

namespace poolscope {

enum class TraceKind : std::uint8_t {
    Csv,
    JMeter,
    K6,
    AccessLog,
    Recording,
    Gatling,
    Hey,
    NginxLog,
    Summary
};

/// As JSON has it, and then as people know it.
template <>
inline constexpr auto namesOf<TraceKind> = std::to_array<Name>({{"csv", "CSV"},
                                                                {"jmeter", "JMeter"},
                                                                {"k6", "k6"},
                                                                {"access-log", "access log"},
                                                                {"recording", "recording"},
                                                                {"gatling", "Gatling"},
                                                                {"hey", "hey"},
                                                                {"nginx-log", "nginx's log"},
                                                                {"summary", "a load test's summary"}});

struct Observations;
struct Recording;

/// Only a request that was served shows how much work it was.
enum class Reply : std::uint8_t { Served, Refused, TimedOut };

struct Request {
    static constexpr std::int16_t refused = 503;
    static constexpr std::int16_t timedOut = 504;

    Instant at{};
    Span work{};                          // if it has none of its own, the mean of those that it draws from
    Span took{};                          // as the file has it
    std::uint32_t servedBefore : 31 = 0;  // of its label
    bool hasOwnWork : 1 = true;
    std::uint16_t label = 0;
    std::int16_t status = 0;  // HTTP's, with `refused` and `timedOut` for all that mean the same

    Reply reply() const {
        return status == refused ? Reply::Refused : status == timedOut ? Reply::TimedOut : Reply::Served;
    }
};

/// What became of a trace's requests.
struct Replies {
    std::int64_t served = 0;
    std::int64_t refused = 0;
    std::int64_t timedOut = 0;
    Span meanTook{};  // of the served, as are the next three
    Span p50{};
    Span p95{};
    Span p99{};
    Span patience{};       // the median of the timed out
    int instantError = 0;  // a status that came back too fast to have been work, and may mean a refusal
};

/// Whether requests took longer while more of them were being served at once.
struct Crowding {
    int few = 0;
    int many = 0;
    std::int64_t amongFew = 0;  // requests that began beside at most `few` others
    Span workAmongFew{};
    Span workAmongMany{};
    bool slows = false;  // by more than chance
};

/// A part of a trace within which the load differs by no more than chance. It begins where the last one
/// ended.
struct Stretch {
    Instant until{};
    double rate = 0;
    Span meanWork{};
};

/// A file of real requests, as it was read. It never changes afterwards, so threads share it freely.
struct Trace {
    TraceKind kind = TraceKind::Csv;
    std::optional<FileHash> hash;   // A pipe has none.
    std::vector<Request> requests;  // in order of time, from zero on; never empty
    std::vector<std::string> labels;
    std::vector<Stretch> stretches;  // none if all the requests came at once
    Span meanWork{};
    Span p50{};
    Span p95{};
    Span p99{};
    Span longest{};
    std::vector<std::vector<Span>> servedWork;  // by label and in order, if any request has to draw its own
    std::uint16_t commonest = 0;                // the label that was served most

    Replies replies;
    Crowding crowding;
    std::int64_t belowZero = 0;  // requests that ended before `servedBy` would have let them start
    std::shared_ptr<const Trace> asRecorded;  // if a `TraceReading` made this from it
    bool noneEnded =
        false;  // No recorded request ended, so their work is known only to be at least this long.
    bool hasReplies = false;        // the file has a status for each request
    bool wasSpread = false;         // the file has only whole seconds
    std::int64_t leftOut = 0;       // rows that repeat the work of others
    std::int64_t neverSent = 0;     // iterations that the load test dropped
    std::int64_t neverArrived = 0;  // rows that failed before they reached the server

    std::int64_t ofScripts = 0;                  // rows of samplers that send no request
    std::int64_t runs = 1;                       // that were appended to one file
    Span betweenRuns{};                          // which was cut out
    std::optional<ScenarioError> lacksWork;      // why it gives only arrivals
    std::vector<Phrase> caveats;                 // that hold for this file alone
    Scripts scripts;                             // only in a recording's
    const Observations* observations = nullptr;  // Only a recording's trace has these.
    const Recording* recording = nullptr;        // Only the reader of recordings can look inside this.

    /// Up to one mean gap past the last request.
    Span length() const { return stretches.empty() ? Span{} : stretches.back().until; }
    double meanRate() const;
    /// Too many requests overtook others for first come, first served to be true of them.
    bool wasUnfair() const { return belowZero * 20 > replies.served; }
    /// The work that a request which was not served may have been: that of its label's, around its time.
    std::span<const Span> workLike(const Request& request) const;
};

/// The few hundred that lie around this index.
template <class Item>
std::span<const Item> nearestOf(std::span<const Item> all, std::size_t index) {
    constexpr std::size_t nearest = 400;
    const std::size_t count = std::min(nearest, all.size());
    return all.subspan(std::min(index - std::min(index, count / 2), all.size() - count), count);
}

/// When a moment of a trace comes, in a run whose source begins at `start`.
Instant playedAt(const TraceKeys& trace, Instant start, Instant moment);

}  // namespace poolscope
