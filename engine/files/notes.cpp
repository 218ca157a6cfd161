#include "poolscope/files/notes.h"

#include <algorithm>

#include "poolscope/recording/recorded_notes.h"
#include "poolscope/scenario/platform.h"
#include "poolscope/scenario/system.h"
#include "poolscope/text/paths.h"
#include "poolscope/text/span_text.h"
#include "poolscope/trace/layouts/summary.h"

namespace poolscope {
namespace {

bool isTomcatsLog(const TraceKeys& keys) {
    return keys.data->kind == TraceKind::AccessLog &&
           (keys.server == Server::Tomcat9 || keys.server == Server::Tomcat10 ||
            keys.server == Server::TomcatSeconds);
}

const char* caveatOnDurations(const TraceKeys& keys) {
    if (keys.data->kind == TraceKind::Csv) {
        return POOLSCOPE_WORDING(
            "Phrase",
            "If a client or a proxy measured these durations, they include the old pool's "
            "queueing, and overstate the work.");
    }
    return POOLSCOPE_WORDING(
        "Phrase",
        "These durations were seen by a client or a proxy. They include the old pool's queueing, "
        "so they overstate the work. The trace's served_by takes that out.");
}

void noteWork(const TraceKeys& keys, std::vector<Phrase>& notes) {
    const Trace& trace = *keys.data;
    const Replies& replies = trace.replies;
    if (!keys.reading.servedBy) {
        if (!isTomcatsLog(keys)) notes.push_back({caveatOnDurations(keys)});
    } else {
        notes.push_back({POOLSCOPE_WORDING("Phrase",
                                           "The old pool's queueing was taken out, for %1 served at once: "
                                           "requests that took %2 on average were %3 of work."),
                         {std::to_string(*keys.reading.servedBy), roughSpan(replies.meanTook),
                          roughSpan(trace.meanWork + keys.reading.beforeConnection.value_or(Span{}))}});
    }
    if (trace.wasUnfair()) {
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "%1 of %2 requests ended before they could have started. So more were served "
                               "at once than served_by says, or not in their order of arrival."),
             {std::to_string(trace.belowZero), std::to_string(replies.served)}});
    }
    if (replies.refused + replies.timedOut > 0) {
        notes.push_back({POOLSCOPE_WORDING("Phrase",
                                           "%1 requests were refused and %2 timed out. They count as "
                                           "arrivals, with work drawn from those that were served."),
                         {std::to_string(replies.refused), std::to_string(replies.timedOut)}});
    }
    if (replies.instantError != 0) {
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "Replies with the status %1 came back almost at once, and count as that "
                               "little work. If they are refusals, add refused_as = %1 to the trace."),
             {std::to_string(replies.instantError)}});
    }
}

/// Adds a note on what the trace lacks, unless the count of that is zero.
void noteCount(std::vector<Phrase>& notes, std::int64_t count, const char* wording) {
    if (count > 0) notes.push_back({wording, {std::to_string(count)}});
}

void noteWhatWasCut(const Trace& trace, std::vector<Phrase>& notes) {
    noteCount(notes, trace.ofScripts,
              POOLSCOPE_WORDING(
                  "Phrase",
                  "Rows left out, since they are of script or debug samplers, which send no request: %1."));
    if (trace.runs > 1)
        notes.push_back(
            {POOLSCOPE_WORDING(
                 "Phrase",
                 "The file has %1 runs, one appended to the other. They were joined, without the gap of %2."),
             {std::to_string(trace.runs), roughSpan(trace.betweenRuns)}});
    if (trace.kind == TraceKind::Hey)
        notes.push_back({POOLSCOPE_WORDING("Phrase",
                                           "hey leaves out each request that got no reply, so refused "
                                           "connections and timeouts are missing here.")});
}

std::vector<Phrase> notesOnTrace(const TraceKeys& keys, bool ownWork) {
    const Trace& trace = *keys.data;
    std::vector<Phrase> notes;
    if (trace.recording != nullptr) {
        notes = gapsIn(*trace.recording);
        std::ranges::move(caveatsOnReplay(*trace.recording), std::back_inserter(notes));
    }
    if (keys.isTakenOnTrust) notes.insert(notes.begin(), noteOnTrust(keys));
    if (!ownWork && trace.recording == nullptr && trace.kind != TraceKind::Summary) noteWork(keys, notes);
    if (isTomcatsLog(keys))
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "Tomcat logs neither the wait in its queue nor the requests that it refused, "
                               "so the real load may have been heavier and burstier.")});
    std::ranges::copy(trace.caveats, std::back_inserter(notes));
    if (ownWork) {
        notes.push_back({POOLSCOPE_WORDING(
            "Phrase",
            "The trace gives only the arrival times: the source's own work replaces its durations.")});
    }
    noteWhatWasCut(trace, notes);
    noteCount(notes, trace.neverArrived,
              POOLSCOPE_WORDING("Phrase", "Rows left out, since they never reached the server: %1."));
    noteCount(
        notes, trace.neverSent,
        POOLSCOPE_WORDING("Phrase",
                          "Iterations that k6 dropped: %1. That load was never sent, and is missing here."));
    const bool isOfLoadTool = trace.kind == TraceKind::JMeter || trace.kind == TraceKind::K6 ||
                              trace.kind == TraceKind::Gatling || trace.kind == TraceKind::Hey;
    if (isOfLoadTool && trace.neverSent <= 0) notes.push_back(caveatOnFixedUsers());
    if (trace.wasSpread) {
        notes.push_back(
            {POOLSCOPE_WORDING("Phrase",
                               "The file has only whole seconds, so requests were spread evenly within their "
                               "second. Shorter bursts are lost.")});
    }
    noteCount(notes, trace.leftOut,
              POOLSCOPE_WORDING("Phrase",
                                "Transactions and sub-results left out, since they count work twice: %1."));
    return notes;
}

std::optional<Phrase> noteOnCutTrace(const SourceEntry& source, Instant end) {
    if (!source.trace || source.stop <= end) return std::nullopt;
    const std::vector<Request>& requests = source.trace->data->requests;
    const auto isPlayed = [&](const Request& request) {
        return playedAt(*source.trace, source.start, request.at) <= end;
    };
    const std::int64_t played = std::ranges::partition_point(requests, isPlayed) - requests.begin();
    if (played >= std::min<std::int64_t>(std::ssize(requests), source.count.value_or(std::ssize(requests))))
        return std::nullopt;
    return Phrase{POOLSCOPE_WORDING("Phrase",
                                    "The run ends at %1, after only %2 of the trace's %3 requests. With no "
                                    "duration it plays them all."),
                  {formatSpan(end), std::to_string(played), std::to_string(requests.size())}};
}

}  // namespace

Phrase noteOnTrust(const TraceKeys& keys) {
    return {POOLSCOPE_WORDING(
                "Phrase",
                "This picture has no hash of its trace, so %1 is played on the strength of its name. "
                "It may not be the file that the picture was made from."),
            {printable(fileNameOf(keys.file))}};
}

std::vector<Phrase> notesOnWhatHappened(const Scenario& scenario) {
    const TraceKeys keys = scenario.sources.front().trace.value_or(TraceKeys{});
    std::vector<Phrase> notes = gapsIn(*keys.data->recording);
    if (std::optional<Phrase> backlog = noteOnBacklog(*keys.data->recording))
        notes.push_back(std::move(*backlog));
    if (keys.isTakenOnTrust) notes.insert(notes.begin(), noteOnTrust(keys));
    return notes;
}

std::vector<Phrase> notesOn(const Scenario& scenario) {
    std::vector<Phrase> notes;
    const auto say = [&notes](const Phrase& note) {
        if (std::ranges::count(notes, note.inEnglish(), &Phrase::inEnglish) == 0) notes.push_back(note);
    };
    for (const SourceEntry& source : scenario.sources) {
        if (source.load.think)
            say({POOLSCOPE_WORDING(
                "Phrase", "A closed loop sends less when the pool slows down, which hides overload.")});
        if (source.trace)
            std::ranges::for_each(notesOnTrace(*source.trace, source.load.task.work.has_value()), say);
        if (const std::optional<Phrase> cut = noteOnCutTrace(source, scenario.duration)) say(*cut);
    }
    if (hasTrace(scenario)) std::ranges::for_each(unknownsOfVirtualThreads(initialSetup(scenario)), say);
    if (!isSystem(scenario) && scenario.dump && scenario.dump->awaitingResult * 2 > scenario.dump->workers) {
        say({POOLSCOPE_WORDING("Phrase",
                               "In the thread dump, %1 of %2 workers waited for another task's result. The "
                               "cause may lie in the pool that runs those tasks, which this scenario lacks."),
             {std::to_string(scenario.dump->awaitingResult), std::to_string(scenario.dump->workers)}});
    }
    return notes;
}

}  // namespace poolscope
