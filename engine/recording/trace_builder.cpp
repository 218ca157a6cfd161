#include "poolscope/recording/trace_builder.h"

#include <numeric>

#include <boost/algorithm/apply_permutation.hpp>

#include "poolscope/recording/seen_limits.h"
#include "poolscope/trace/stretches.h"
#include "poolscope/trace/trace_work.h"

namespace poolscope {
namespace {

using reconstruction::Op, reconstruction::State;

constexpr std::size_t mostSampled = 20'000;  // A larger sample would not move a percentile.
constexpr std::uint32_t unlisted = -1;

Script keep(Scripts& scripts, std::span<const RecordedOp> ops) {
    if (ops.size() == 1 && ops.front().kind == Op::Work && ops.front().value <= Script::most)
        return Script::of(Script::OnlyWork, ops.front().value);
    const Script script = Script::of(Script::Ops, scripts.ops.size());
    scripts.ops.insert(scripts.ops.end(), ops.begin(), ops.end());
    scripts.ops.push_back({});
    return script;
}

Span workIn(const std::ranges::range auto& ops, std::optional<CallId> only = std::nullopt) {
    std::int64_t work = 0;
    for (const RecordedOp& op : ops) {
        if (op.kind == Op::Work && op.call == only.value_or(op.call)) work += op.value;
    }
    return std::chrono::microseconds(work);
}

Span workIn(const Scripts& scripts, Script script) {
    if (script.kind == Script::OnlyWork) return std::chrono::microseconds(script.value);
    const auto first = scripts.ops.begin() + script.value;
    const auto end = std::ranges::find(first, scripts.ops.end(), Op::End, &RecordedOp::kind);
    return workIn(std::ranges::subrange(first, end));
}

RecordedOp workOf(CallId call, Span length) {
    const std::int64_t micros = std::chrono::ceil<std::chrono::microseconds>(length).count();
    return {Op::Work, call, static_cast<std::uint32_t>(std::clamp<std::int64_t>(micros, 1, Script::most))};
}

void putInOrder(Trace& trace) {
    if (std::ranges::is_sorted(trace.requests, {}, &Request::at)) return;
    std::vector<std::uint32_t> order(trace.requests.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&trace](std::uint32_t index) { return trace.requests[index].at; });
    // These work in place, since a copy of the requests would double the memory. Each uses up its order.
    std::vector<std::uint32_t> sameOrder = order;
    boost::algorithm::apply_permutation(trace.requests, order);
    boost::algorithm::apply_permutation(trace.scripts.ofRequests, sameOrder);
}

}  // namespace

void TraceBuilder::hear(int pool, const PoolEvent& event) {
    PoolFacts& facts = m_recording.pools[pool];
    if (std::holds_alternative<event::WorkerStarted>(event)) {
        ++m_samples[pool].workers;
    } else if (const auto* ended = std::get_if<event::Ended>(&event)) {
        m_lastEvent = now();
        facts.shutdownMattered |= ended->fate == Fate::Drained;
    } else if (const auto* decided = std::get_if<event::Decided>(&event);
               decided != nullptr && decided->step == Admission::AskPolicy) {
        const bool isRunning = decided->counts.state == PoolState::Running;
        facts.shutdownMattered |= !isRunning;
        ++facts.refused;
        if (isRunning && decided->counts.idle * 2 > decided->counts.workers) ++facts.refusedBesideIdle;
    }
}

void TraceBuilder::hearOfConnections(int set, const PoolEvent& event) {
    Loans& loans = m_loans[set];
    if (loans.firstStays.size() == mostSampled) return;
    if (const auto* lent = std::get_if<event::Lent>(&event)) loans.since[lent->slot] = now();
    if (const auto* returned = std::get_if<event::Returned>(&event))
        loans.firstStays.push_back({loans.since[returned->slot], now()});
}

Trace& TraceBuilder::traceOf(const RealTask& task) {
    if (task.source == std::ssize(m_notes)) {
        const auto& counts = m_recording.topology.pools[task.pool].tasksByLabel;
        const auto tasks = counts.find(m_recording.outline.sources[task.source].label);
        m_recording.traces.emplace_back().requests.reserve(tasks != counts.end() ? tasks->second : 0);
        m_notes.emplace_back();
    }
    Trace& trace = m_recording.traces[task.source];
    if (task.call >= m_notes[task.source].size()) trace.scripts.calls.resize(task.call + 1);
    m_notes[task.source].resize(trace.scripts.calls.size());
    return trace;
}

void TraceBuilder::created(RealTask& task) {
    PoolFacts& pool = m_recording.pools[task.pool];
    if (task.source < 0) {
        const bool isEarlier = task.generation == 0 && pool.workersAtFirst < 0;
        task.place = isEarlier ? static_cast<std::uint32_t>(pool.earlier.size()) : unlisted;
        if (isEarlier) pool.earlier.emplace_back();
        return;
    }
    if (pool.workersAtFirst < 0 || m_recording.topology.pools[task.pool].hasOnlyEarlierTasks)
        pool.workersAtFirst = m_samples[task.pool].workers;
    Trace& trace = traceOf(task);
    const Script unknown = Script::of(Script::Unknown, trace.scripts.calls[task.call].whole.size());
    if (!task.isRequest()) {
        task.place = static_cast<std::uint32_t>(trace.scripts.called.size());
        trace.scripts.called.push_back(unknown);
        return;
    }
    task.place = static_cast<std::uint32_t>(trace.requests.size());
    Request& request = trace.requests.emplace_back();
    request.at = task.due;
    request.hasOwnWork = false;
    trace.scripts.ofRequests.push_back(unknown);
    constexpr std::size_t mostExchanges = 200'000;  // So many show how a server's load was made.
    if (task.place < (m_recording.topology.pools[task.pool].hasRequests ? mostExchanges : mostSampled))
        m_exchanges[task.source].push_back({task.due});
    if (task.behindSince == endless) return;
    CatchingUp& late = m_catchingUp[task.submitter];
    if (late.since != task.behindSince) spread(late);
    late.since = task.behindSince;
    late.pool = task.pool;
    late.requests.emplace_back(task.source, task.place);
}

/// They fell due at unknown moments while their thread was held. Left in a bunch, they would be a burst that
/// a roomier pool never gets.
void TraceBuilder::spread(CatchingUp& late) {
    if (late.requests.empty()) return;
    const auto dueOf = [&](auto at) -> Instant& {
        return m_recording.traces[at.first].requests[at.second].at;
    };
    const Instant until = dueOf(late.requests.back());
    const Span length = std::max(until - late.since, Span(1));
    std::vector<Instant> moments(late.requests.size());
    std::ranges::generate(moments, [&] { return late.since + Span(m_bits() % length.count()); });
    std::ranges::sort(moments);
    for (std::size_t index = 0; index < moments.size(); ++index)
        dueOf(late.requests[index]) = std::min(dueOf(late.requests[index]), moments[index]);
    m_recording.heldBack += std::ssize(moments);
    // A thread that only lost its core for a moment, or met a garbage collection, has not caught up.
    constexpr int behindPerPause = 10;
    const bool goesOn = (late.since - late.behindUntil) * behindPerPause <= std::max(late.behindFor, length);
    late.behindFor = goesOn ? late.behindFor + length : length;
    late.behindUntil = until;
    Span& longest = m_recording.pools[late.pool].longestBehind;
    longest = std::max(longest, late.behindFor);
    late.requests.clear();
}

bool TraceBuilder::neverEnds(const RealTask& task) const {
    return task.state == State::Running &&
           now() - task.started >= m_atEnd[task.pool].hangsAfter(now(), now());
}

void TraceBuilder::noteEarlier(const RealTask& task) {
    PoolFacts& pool = m_recording.pools[task.pool];
    const bool ranThroughout = task.state == State::Running && task.started == task.due;
    const bool keepsWorker = neverEnds(task) || (ranThroughout && task.place != unlisted);
    pool.neverEnding += keepsWorker ? 1 : 0;
    if (task.place == unlisted) return;
    pool.earlier[task.place].held = keepsWorker ? endless : std::min(task.ended, now()) - task.started;
}

/// The task was interrupted, or was still running at the end. So its work is at least what was seen of it.
Script TraceBuilder::scriptOfCutShort(const RealTask& task, std::span<const RecordedOp> ops) {
    constexpr int mostDraws = 16;  // If so many are all too short, the task is no usual one.
    Scripts& scripts = traceOf(task).scripts;
    const std::vector<Script>& whole = scripts.calls[task.call].whole;
    const Span seen = workIn(ops);
    const bool isStalled = neverEnds(task);
    const std::span<const Script> latest = nearestOf<Script>(whole, whole.size());
    for (int draw = 0; draw < mostDraws && !latest.empty() && !isStalled; ++draw) {
        const Script drawn = latest[m_bits() % latest.size()];
        if (workIn(scripts, drawn) >= seen) return drawn;
    }
    // With nothing to go by, a task is as likely to be in its first half as in its second.
    std::vector<RecordedOp> own(ops.begin(), ops.end());
    const bool hangs = isStalled && !task.wasWaiting;
    own.push_back(hangs ? RecordedOp{Op::Hang, task.call} : workOf(task.call, seen));
    m_recording.pools[task.pool].neverEnding += hangs ? 1 : 0;
    m_notes[task.source][task.call].hasHung |= hangs;
    return keep(scripts, own);
}

void TraceBuilder::ran(const RealTask& task, std::span<const RecordedOp> ops) {
    constexpr std::size_t mostPartial = 400;  // These serve only until a task of the call is whole.
    if (task.source < 0) return noteEarlier(task);
    if (const auto own = m_exchanges.find(task.source);
        own != m_exchanges.end() && task.isRequest() && task.place < own->second.size())
        own->second[task.place] = {task.due, task.ended, task.connection, task.started - task.due};
    Trace& trace = traceOf(task);
    CallNotes& notes = m_notes[task.source][task.call];
    std::vector<Script>& whole = trace.scripts.calls[task.call].whole;
    const bool isCutShort = task.state == State::Running || task.fate == Fate::Interrupted;
    const bool isSample = task.isWhole || (whole.empty() && notes.partial.size() < mostPartial);
    if (!isSample && !isCutShort) return;
    const Script script = isCutShort ? scriptOfCutShort(task, ops) : keep(trace.scripts, ops);
    if (task.isWhole) {
        whole.push_back(script);
        notes.lastEnded = task.ended;
        sample(task, workIn(ops));
    } else if (isSample) {
        notes.partial.push_back(script);
        notes.partialWork += workIn(ops, task.call);
    }
    if (!task.isWhole && !isCutShort) return;
    (task.isRequest() ? trace.scripts.ofRequests[task.place] : trace.scripts.called[task.place]) = script;
    if (!task.isRequest() || !(task.isWhole || neverEnds(task))) return;
    trace.requests[task.place].work = workIn(ops, 0);
    trace.requests[task.place].took = task.isWhole ? task.ended - task.due : workIn(ops);
    trace.requests[task.place].hasOwnWork = true;
}

/// Where the pool hangs and no task of this class has ended since, those that came later and never ran would
/// have hung too, for all that the recording shows. Earlier work would make more workers look a cure.
void TraceBuilder::extendHang(Scripts& scripts, CallId id, const CallNotes& notes) {
    const std::optional<RecordedHang>& hang = m_recording.pools[scripts.calls[id].pool].hang;
    if (!hang || !notes.hasHung || notes.lastEnded >= hang->since) return;
    scripts.calls[id].afterTheLast = keep(scripts, std::array{RecordedOp{Op::Hang, id}});
}

/// No task of this class even started. It does what the pool's others did or, if none ended, never ends.
void TraceBuilder::standInForUnseen(Scripts& scripts, CallId id) {
    TracedCall& call = scripts.calls[id];
    const PoolActivity& pool = m_atEnd[call.pool];
    call.meanWork = pool.ended > 0 ? pool.usual() : now();
    const RecordedOp op = pool.ended > 0 ? workOf(id, call.meanWork) : RecordedOp{Op::Hang, id};
    call.whole = {keep(scripts, {&op, 1})};
}

void TraceBuilder::sample(const RealTask& task, Span work) {
    if (task.runner != Runner::Worker) return;
    Sample& own = m_samples[task.pool];
    own.held += task.ended - task.started;
    own.longestHeld = std::max(own.longestHeld, task.ended - task.started);
    if (task.beside == 0 && own.wakeUps.size() < mostSampled) own.wakeUps.push_back(task.started - task.due);
    if (own.firstStays.size() < mostSampled)
        own.firstStays.push_back({task.started, task.ended, task.started - task.due});
    std::size_t index = own.seen++;
    if (index >= mostSampled) index = m_bits() % (index + 1);
    if (index >= mostSampled) return;
    own.requests.resize(std::max(own.requests.size(), index + 1));
    own.service.served.resize(own.requests.size());
    constexpr int perSource = 16;  // Calls beyond these share labels, since a label has only 16 bits.
    own.requests[index].label = static_cast<std::uint16_t>(task.source * perSource + task.call % perSource);
    own.requests[index].at = task.started;
    own.service.served[index] = {index, work, task.beside};
}

void TraceBuilder::finishCalls(int source) {
    const std::deque<CallFacts>& tree = m_recording.outline.sources[source].calls;
    Scripts& scripts = m_recording.traces[source].scripts;
    scripts.calls.resize(tree.size());
    m_notes[source].resize(tree.size());
    for (std::size_t id = 0; id < tree.size(); ++id) {
        const CallFacts& facts = tree[id];
        const auto aboveDone = static_cast<double>(tree[facts.parent].done);
        TracedCall& call = scripts.calls[id];
        call.name = facts.name;
        call.parent = facts.parent;
        call.isLoan = facts.isLoan;
        call.pool = facts.target;
        call.meanWork = facts.meanWork();
        call.isAwaited = facts.awaited > 0;
        call.failureEndsTask = facts.wentOn * 2 <= facts.failed;
        if (id > 0 && aboveDone > 0) call.times = static_cast<double>(facts.made) / aboveDone;
        if (call.isLoan) continue;
        CallNotes& notes = m_notes[source][id];
        if (!call.whole.empty()) {
            extendHang(scripts, static_cast<CallId>(id), notes);
        } else if (notes.partial.empty()) {
            standInForUnseen(scripts, static_cast<CallId>(id));
        } else {
            call.meanWork = notes.partialWork / std::ssize(notes.partial);
            call.whole = std::move(notes.partial);
        }
    }
    const auto isUnknown = [](Script script) { return script.kind == Script::Unknown; };
    scripts.anyUnknown =
        std::ranges::any_of(scripts.ofRequests, isUnknown) || std::ranges::any_of(scripts.called, isUnknown);
}

void TraceBuilder::finishTrace(int source) {
    Trace& trace = m_recording.traces[source];
    trace.kind = TraceKind::Recording;
    trace.recording = &m_recording;
    trace.hash = m_recording.hash;
    trace.noneEnded = m_recording.outline.sources[source].calls.front().done == 0;
    trace.meanWork = trace.scripts.calls.front().meanWork;
    putInOrder(trace);
    const Instant start = m_recording.starts.emplace_back(trace.requests.front().at);
    constexpr std::size_t mostForPercentiles = 10 * mostSampled;  // The p99 needs more than a median does.
    std::vector<Span> works;
    const std::size_t stride = trace.requests.size() / mostForPercentiles + 1;
    for (Request& request : trace.requests) {
        request.at -= start;
        if (!request.hasOwnWork) request.work = trace.meanWork;
        if (request.hasOwnWork && trace.replies.served++ % stride == 0) works.push_back(request.work);
        trace.longest = std::max(trace.longest, request.work);
    }
    trace.p50 = percentileOf(works, 50);
    trace.p95 = percentileOf(works, 95);
    trace.p99 = percentileOf(works, 99);
    // The tasks that a pool already had are listed within a moment, which is no rate of arrivals.
    constexpr Span moment = std::chrono::milliseconds(20);
    if (trace.requests.back().at > moment) trace.stretches = stretchesOf(trace.requests);
}

std::optional<ClosedLoop> TraceBuilder::closedLoopOf(int source) {
    // A full queue that refuses the rest keeps the number of requests in the server constant too.
    const bool refuses =
        std::ranges::any_of(m_recording.pools, [](const PoolFacts& pool) { return pool.refused > 0; });
    if (refuses) return std::nullopt;
    const SourceFacts& facts = m_recording.outline.sources[source];
    const RecordedPool& pool = m_recording.topology.pools[facts.pool()];
    if (pool.hasRequests) return closedLoopIn(m_exchanges[source]);
    // A server that the agent does not know, such as the JDK's, hands each request over and waits for none.
    const ExecutorKind kind = pool.opening.kind;
    const bool mayBeServer = m_recording.topology.requests == 0 && facts.calls.front().awaited == 0 &&
                             kind != ExecutorKind::Scheduled && kind != ExecutorKind::ForkJoin;
    return mayBeServer ? closedLoopAmongTasks(m_exchanges[source]) : std::nullopt;
}

void TraceBuilder::finishPool(int pool) {
    Sample& own = m_samples[pool];
    PoolFacts& facts = m_recording.pools[pool];
    for (EarlierTask& task : facts.earlier) task.isUsual = task.held <= own.longestHeld;
    facts.neverEnding = std::max(facts.neverEnding - m_recording.topology.pools[pool].leased, 0);
    facts.wakeUp = percentileOf(own.wakeUps, 50);
}

Crowding TraceBuilder::crowdingOf(int pool) const {
    const Sample& own = m_samples[pool];
    constexpr Span longestClosing = std::chrono::milliseconds(10);  // Some tasks only close a connection.
    // While classes load, tasks are both slow and many. A real limit also slows the crowds that come later.
    MeanMoment tasksAt;
    for (const Request& request : own.requests) tasksAt.add(request.at);
    Crowding crowding =
        crowdingIn(own.service, own.requests, std::min(longestWarmUp, tasksAt.mean()), longestClosing);
    // A busy JVM makes any code a little slower. It matters only where that is much of what holds a worker.
    constexpr Span leastSlowing = std::chrono::milliseconds(2);
    constexpr double leastShareOfHold = 0.25;
    const Span slower = crowding.workAmongMany - crowding.workAmongFew;
    crowding.slows &=
        slower > leastSlowing && slower * static_cast<double>(own.seen) > leastShareOfHold * own.held;

    return crowding;
}

std::vector<Turns> TraceBuilder::findTurns() const {
    std::vector<Turns> turns;
    for (std::size_t set = 0; set < m_loans.size(); ++set) {
        if (const std::optional<Span> each = turnIn(m_loans[set].firstStays))
            turns.push_back({.resource = m_recording.topology.sets[set].name, .each = *each});
    }
    for (int pool = 0; pool < std::ssize(m_samples); ++pool) {
        if (const std::optional<Span> each = turnIn(m_samples[pool].firstStays))
            turns.push_back({.pool = pool, .each = *each});
        if (const std::optional<Span> each = paceIn(m_samples[pool].firstStays))
            turns.push_back({.pool = pool, .each = *each, .isOnlyPace = true});
    }
    return turns;
}

void TraceBuilder::finish() {
    m_atEnd = m_reconstructor.activity();
    const auto hangs = hangsIn(m_atEnd, now(), now());
    std::vector<Crowding> crowding;
    for (int pool = 0; pool < std::ssize(hangs); ++pool) {
        m_recording.pools[pool].hang = hangs[pool];
        crowding.push_back(m_recording.pools[pool].crowding = crowdingOf(pool));
    }
    m_recording.observations = observe(m_recording.topology, m_reconstructor, hangs, crowding, findTurns());
    m_reconstructor.finish();
    m_recording.endsBusy = m_reconstructor.hasOpenTasks();
    m_recording.length =
        std::chrono::ceil<std::chrono::milliseconds>((m_recording.endsBusy ? now() : m_lastEvent) + Span(1));
    for (auto& [thread, late] : m_catchingUp) spread(late);
    for (int source = 0; source < std::ssize(m_recording.traces); ++source) {
        finishCalls(source);
        finishTrace(source);
        m_recording.closedLoops.push_back(closedLoopOf(source));
    }
    for (int pool = 0; pool < std::ssize(m_samples); ++pool) finishPool(pool);
}

}  // namespace poolscope
