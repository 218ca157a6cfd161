#include "poolscope/recording/survey.h"

#include <numeric>

#include "poolscope/trace/stretches.h"
#include "poolscope/trace/trace_work.h"

namespace poolscope {
namespace {

constexpr std::size_t mostSampled = 20'000;

Script keep(Scripts& scripts, std::span<const Deed> deeds) {
    if (deeds.size() == 1 && deeds.front().kind == Deed::Kind::Work && deeds.front().value <= Script::most)
        return Script::of(Script::OnlyWork, deeds.front().value);
    const Script script = Script::of(Script::Deeds, scripts.deeds.size());
    scripts.deeds.insert(scripts.deeds.end(), deeds.begin(), deeds.end());
    scripts.deeds.push_back({});
    return script;
}

Span workIn(std::span<const Deed> deeds, std::optional<CallId> only) {
    std::chrono::microseconds work{};
    for (const Deed& deed : deeds) {
        if (deed.kind == Deed::Kind::Work && deed.call == only.value_or(deed.call))
            work += std::chrono::microseconds(deed.value);
    }
    return work;
}

void putInOrder(Trace& trace) {
    if (std::ranges::is_sorted(trace.requests, {}, &Request::at)) return;
    std::vector<std::uint32_t> order(trace.requests.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&trace](std::uint32_t index) { return trace.requests[index].at; });
    // In place, cycle by cycle, since a copy would double the memory.
    for (std::uint32_t first = 0; first < order.size(); ++first) {
        std::uint32_t index = first;
        for (; order[index] != first; index = std::exchange(order[index], index)) {
            std::swap(trace.requests[index], trace.requests[order[index]]);
            std::swap(trace.scripts.ofRequests[index], trace.scripts.ofRequests[order[index]]);
        }
        order[index] = index;
    }
}

}  // namespace

Survey::Survey(Recording& recording)
    : m_recording(recording),
      m_narrator(recording.cast, recording.outline, *this),
      m_samples(recording.cast.pools.size()) {
    recording.pools.resize(recording.cast.pools.size());
}

void Survey::hear(int pool, const PoolEvent& event) {
    PoolFacts& facts = m_recording.pools[pool];
    if (std::holds_alternative<event::WorkerStarted>(event)) {
        ++m_samples[pool].workers;
    } else if (const auto* ended = std::get_if<event::Ended>(&event)) {
        m_lastEvent = m_narrator.now();
        facts.shutdownMattered |= ended->fate == Fate::Drained;
    } else if (const auto* decided = std::get_if<event::Decided>(&event);
               decided != nullptr && decided->step == Admission::AskPolicy) {
        const bool isRunning = decided->counts.state == PoolState::Running;
        facts.shutdownMattered |= !isRunning;
        ++facts.refused;
        if (isRunning && decided->counts.idle * 2 > decided->counts.workers) ++facts.refusedBesideIdle;
    }
}

void Survey::poolChanged(int pool, const RealSettings& before, const RealSettings& now) {
    m_recording.changes.push_back({m_narrator.now(), pool, before, now});
}

void Survey::connectionsChanged(int set, const ObjectPoolSettings& now) {
    m_recording.changes.push_back({.at = m_narrator.now(), .target = set, .connections = now});
}

Trace& Survey::traceOf(const RealTask& task) {
    const SourceFacts& source = m_recording.outline.sources[task.source];
    if (task.source == std::ssize(m_recording.traces)) {
        Trace& fresh = m_recording.traces.emplace_back();
        const auto& counts = m_recording.cast.pools[task.pool].tasksByLabel;
        if (const auto tasks = counts.find(source.label); tasks != counts.end())
            fresh.requests.reserve(tasks->second);
        m_notes.emplace_back();
    }
    Trace& trace = m_recording.traces[task.source];
    trace.scripts.calls.resize(source.calls.size());
    m_notes[task.source].resize(source.calls.size());
    return trace;
}

void Survey::created(RealTask& task) {
    PoolFacts& pool = m_recording.pools[task.pool];
    if (task.source < 0) {
        pool.earlier += task.generation == 0 && pool.workersAtFirst < 0 ? 1 : 0;
        return;
    }
    if (pool.workersAtFirst < 0) pool.workersAtFirst = m_samples[task.pool].workers;
    Trace& trace = traceOf(task);
    const Script unknown = Script::of(Script::Unknown, trace.scripts.calls[task.call].whole.size());
    if (!task.isRequest()) {
        task.place = static_cast<std::uint32_t>(trace.scripts.called.size());
        trace.scripts.called.push_back(unknown);
        return;
    }
    task.place = static_cast<std::uint32_t>(trace.requests.size());
    trace.requests.push_back({.at = task.due, .hasOwnWork = false});
    trace.scripts.ofRequests.push_back(unknown);
    if (task.behindSince == endless) return;
    CatchingUp& late = m_catchingUp[task.submitter];
    if (late.since != task.behindSince) spread(late);
    late.since = task.behindSince;
    late.pool = task.pool;

    late.requests.emplace_back(task.source, task.place);
}

/// They fell due at unknown moments while their thread was held. Left in a bunch, they would be a burst that
/// a roomier pool never gets.
void Survey::spread(CatchingUp& late) {
    if (late.requests.empty()) return;
    const auto requestAt = [&](std::size_t index) -> Request& {
        return m_recording.traces[late.requests[index].first].requests[late.requests[index].second];
    };
    const auto length = static_cast<std::uint64_t>(
        std::max(requestAt(late.requests.size() - 1).at - late.since, Span(1)).count());
    std::vector<Instant> moments(late.requests.size());
    std::ranges::generate(moments, [&] { return late.since + Span(m_bits() % length); });
    std::ranges::sort(moments);
    for (std::size_t index = 0; index < moments.size(); ++index)
        requestAt(index).at = std::min(requestAt(index).at, moments[index]);
    m_recording.heldBack += std::ssize(moments);
    Span& longest = m_recording.pools[late.pool].longestBehind;
    longest = std::max(longest, Span(length));
    late.requests.clear();
}

void Survey::ran(const RealTask& task, std::span<const Deed> deeds) {
    constexpr std::size_t mostPartial = 400;
    Trace& trace = traceOf(task);
    CallNotes& notes = m_notes[task.source][task.call];
    std::vector<Script>& whole = trace.scripts.calls[task.call].whole;
    const Span work = workIn(deeds, std::nullopt);
    // Such a task is no sample of the others, but it did hold its worker for that long.
    const bool isStuck = task.state == RealTask::State::Running &&
                         work > std::max<Span>(notes.longest, std::chrono::seconds(1));
    if (!task.isWhole && !isStuck && (!whole.empty() || notes.partial.size() == mostPartial)) return;
    const Script script = keep(trace.scripts, deeds);
    if (task.isWhole) {
        whole.push_back(script);
        notes.longest = std::max(notes.longest, work);
        sample(task, work);
    } else {
        notes.partial.push_back(script);
        if (!isStuck) return;
        ++m_recording.stuck;
    }
    (task.isRequest() ? trace.scripts.ofRequests[task.place] : trace.scripts.called[task.place]) = script;
    if (!task.isRequest()) return;
    trace.requests[task.place].work = workIn(deeds, 0);
    trace.requests[task.place].took = task.isWhole ? task.ended - task.due : work;
    trace.requests[task.place].hasOwnWork = true;
}

void Survey::sample(const RealTask& task, Span work) {
    if (task.runner != Runner::Worker) return;
    Sample& own = m_samples[task.pool];
    own.heldSeconds += toSeconds(task.ended - task.started);
    if (task.beside == 0 && own.wakeUps.size() < mostSampled) own.wakeUps.push_back(task.started - task.due);
    std::size_t index = own.seen++;
    if (index < mostSampled) {
        own.requests.emplace_back();
        own.service.served.emplace_back();
    } else if (index = m_bits() % (index + 1); index >= mostSampled) {
        return;
    }
    own.requests[index].label = static_cast<std::uint16_t>(task.source * 16 + task.call % 16);
    own.service.served[index] = {index, work, task.beside};
}

void Survey::finishCalls(int source) {
    const std::deque<CallFacts>& tree = m_recording.outline.sources[source].calls;
    Scripts& scripts = m_recording.traces[source].scripts;
    scripts.calls.resize(tree.size());
    m_notes[source].resize(tree.size());
    for (std::size_t id = 0; id < tree.size(); ++id) {
        const CallFacts& facts = tree[id];
        const CallFacts& above = tree[facts.parent];
        TracedCall& call = scripts.calls[id];
        call.name = facts.name;
        call.parent = facts.parent;
        call.isLoan = facts.isLoan;
        call.meanWork = facts.meanWork();
        call.isAwaited = facts.awaited > 0;
        call.failureEndsTask = facts.wentOn * 2 <= facts.failed;
        if (id > 0 && above.done > 0)
            call.times = static_cast<double>(facts.made) / static_cast<double>(above.done);
        if (!call.whole.empty()) continue;
        call.whole = std::move(m_notes[source][id].partial);
        for (const Script script : call.whole) {
            if (script.kind == Script::OnlyWork)
                call.meanWork += Span(std::chrono::microseconds(script.value)) / std::ssize(call.whole);
        }
    }
    const auto isUnknown = [](Script script) { return script.kind == Script::Unknown; };
    scripts.anyUnknown =
        std::ranges::any_of(scripts.ofRequests, isUnknown) || std::ranges::any_of(scripts.called, isUnknown);
}

void Survey::finishTrace(int source) {
    Trace& trace = m_recording.traces[source];
    trace.kind = TraceKind::Recording;
    trace.recording = &m_recording;
    trace.meanWork = trace.scripts.calls.front().meanWork;
    putInOrder(trace);
    const Instant start = m_recording.starts.emplace_back(trace.requests.front().at);
    std::vector<Span> works;
    const std::size_t stride = trace.requests.size() / (10 * mostSampled) + 1;
    for (Request& request : trace.requests) {
        request.at -= start;
        if (!request.hasOwnWork) request.work = trace.meanWork;
        if (request.hasOwnWork && trace.replies.served++ % stride == 0) works.push_back(request.work);
        trace.longest = std::max(trace.longest, request.work);
    }
    trace.p50 = percentileOf(works, 50);
    trace.p95 = percentileOf(works, 95);
    trace.p99 = percentileOf(works, 99);
    trace.stretches = stretchesOf(trace.requests);
}

void Survey::finishPool(int pool) {
    Sample& own = m_samples[pool];
    PoolFacts& facts = m_recording.pools[pool];
    facts.wakeUp = percentileOf(own.wakeUps, 50);
    facts.crowding = crowdingIn(own.service, own.requests);
    // A busy JVM makes any code a little slower. It matters only where that is much of what holds a worker.
    const Span slower = facts.crowding.workAmongMany - facts.crowding.workAmongFew;
    facts.crowding.slows &= slower > std::chrono::milliseconds(2) &&
                            toSeconds(slower) * 4 * static_cast<double>(own.seen) > own.heldSeconds;
}

void Survey::finish() {
    m_narrator.finish();
    m_recording.endsBusy = m_narrator.hasOpenTasks();
    m_recording.length = std::chrono::ceil<std::chrono::milliseconds>(
        (m_recording.endsBusy ? m_narrator.now() : m_lastEvent) + Span(1));
    for (auto& [thread, late] : m_catchingUp) spread(late);
    for (int source = 0; source < std::ssize(m_recording.traces); ++source) {
        finishCalls(source);
        finishTrace(source);
    }
    for (int pool = 0; pool < std::ssize(m_samples); ++pool) finishPool(pool);
}

}  // namespace poolscope
