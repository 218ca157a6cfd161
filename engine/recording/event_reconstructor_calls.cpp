// The part of Narrator that follows a running task: its work, its calls and its waits for them.
#include <ranges>

#include "poolscope/recording/event_reconstructor.h"

namespace poolscope {
namespace {

constexpr std::uint32_t timedOutWait = 1;
constexpr std::uint32_t interruptedWait = 2;

std::uint32_t microsecondsIn(Span span) {
    const std::int64_t count = std::chrono::round<std::chrono::microseconds>(span).count();
    return static_cast<std::uint32_t>(
        std::clamp<std::int64_t>(count, 0, std::numeric_limits<std::uint32_t>::max()));
}

void countWait(CallFacts& facts, Span timeout) {
    ++facts.awaited;
    if (timeout == endless) return;
    facts.timeout = facts.awaitedWithTimeout++ == 0 ? timeout : std::max(facts.timeout, timeout);
}

}  // namespace

/// The task whose code the thread is in, unless that is no request.
EventReconstructor::Level* EventReconstructor::runOf(Thread& thread) {
    const auto run = std::ranges::find(std::views::reverse(thread.levels), true, &Level::runs);
    return run == thread.levels.rend() || run->isLoop ? nullptr : &*run;
}

CallFacts* EventReconstructor::factsOf(const RealTask& task) {
    return task.source < 0 ? nullptr : &m_outline.sources[task.source].calls[task.call];
}

CallFacts& EventReconstructor::factsOf(const Level& run, CallId call) {
    return m_outline.sources[run.task->source].calls[call];
}

CallId EventReconstructor::innermostCall(const Level& run) {
    CallId call = run.task->call;
    for (const HeldLoan& loan : run.loans) call = loan.call.value_or(call);
    return call;
}

void EventReconstructor::stopWork(Level& run) {
    if (run.workSince == endless) return;
    run.ops.push_back({RecordedOp::Kind::Work, innermostCall(run),
                       microsecondsIn(m_now - std::exchange(run.workSince, endless))});
    m_listener.stopsWork(run.shownAs);
}

void EventReconstructor::resumeWork(Level& run, Instant since) {
    run.workSince = std::min({run.workSince, since, m_now});
    m_listener.beginsWork(run.shownAs);
}

/// What a task does next shows how it takes a failure.
void EventReconstructor::noteTry(Level& run, CallFacts& call) {
    constexpr int mostRetries = 10;
    if (run.lastFailed == nullptr || run.hasGoneOn) return;
    if (run.lastFailed != &call) {
        run.hasGoneOn = true;
        ++run.lastFailed->wentOn;
    } else if (run.failuresInRow > 0) {
        call.triedAgain += run.failuresInRow == 1 ? 1 : 0;
        call.mostRetries = std::clamp(run.failuresInRow, call.mostRetries, mostRetries);
    }
}

void EventReconstructor::endCall(Level& run, CallFacts& call, CallOutcome outcome) {
    if (outcome == CallOutcome::Failed) {
        run.failuresInRow = std::exchange(run.lastFailed, &call) == &call ? run.failuresInRow + 1 : 1;
        run.hasGoneOn = false;
        if (run.failuresInRow == 1) ++call.failed;
        if (run.failuresInRow <= call.retries()) outcome = CallOutcome::WillRetry;
    } else if (outcome == CallOutcome::Succeeded) {
        run.failuresInRow = 0;
    }
    m_listener.callEnded(run.shownAs, call, outcome);
}

void EventReconstructor::beginWait(Thread& thread, const Record& record) {
    if (!thread.levels.empty() && !thread.levels.back().runs) return;
    const std::uint32_t object = record.numbers[0];
    Wait wait{.since = m_now,
              .timeout = record.numbers[1] == 0 || m_topology.pollers.contains(thread.number)
                             ? endless
                             : std::chrono::microseconds(record.numbers[1])};
    Level* run = runOf(thread);
    if (run == nullptr) {
        if (!thread.lastRequest || !thread.lastRequest->isKnownAs(object)) return;
        wait.on = thread.lastRequest;
        thread.waitsAs = takeSeat(wait.on->source);
    } else {
        const auto own = std::ranges::find_if(
            run->calls, [object](const MadeCall& call) { return call.task->isKnownAs(object); });
        wait.isVague = own == run->calls.end();
        for (const MadeCall& call : run->calls) {
            const bool fits = !call.isAwaited && (wait.isVague || &call == &*own);
            if (fits && (!wait.on || wait.on->isAnswered())) wait.on = call.task;
        }
        if (!wait.on) return;
        stopWork(*run);
        m_listener.callBegan(run->shownAs, factsOf(*run, wait.on->call));
    }
    wait.isShown = !wait.on->isAnswered() && wait.on->id != noTask;
    if (wait.isShown)
        m_listener.hear(wait.on->pool, event::HeldUp{wait.on->id, after(m_now, wait.timeout),
                                                     run != nullptr ? run->shownAs : thread.waitsAs,
                                                     Hold::Awaiting, wait.on->state == State::Over});
    thread.wait = wait;
}

void EventReconstructor::showEndOfWait(const Wait& wait, ThreadId waiter, WaitEnd end) {
    RealTask& task = *wait.on;
    if (task.isAnswered()) end = WaitEnd::Woken;
    if (end == WaitEnd::TimedOut) ++factsOf(task)->timedOut;
    task.timedOut |= end == WaitEnd::TimedOut;
    if (wait.isShown)
        m_listener.hear(task.pool, event::Resumed{task.id, waiter, Hold::Awaiting, end,
                                                  task.state == State::Over && isSilent(task.fate)});
}

void EventReconstructor::endWait(Thread& thread, std::uint32_t how) {
    if (!thread.wait) return;
    const Wait wait = std::move(*thread.wait);
    thread.wait.reset();
    const bool onlyPolled = how == timedOutWait && wait.timeout == endless;
    const WaitEnd end = how == timedOutWait && !onlyPolled ? WaitEnd::TimedOut
                        : how == interruptedWait           ? WaitEnd::Interrupted
                                                           : WaitEnd::Woken;
    if (thread.waitsAs != 0) {
        showEndOfWait(wait, thread.waitsAs, end);
        m_freeSeats[wait.on->source].push_back(std::exchange(thread.waitsAs, 0));
        if (onlyPolled) return;
        countWait(*factsOf(*wait.on), wait.timeout);
        thread.lastRequest.reset();
        return;
    }
    Level& run = thread.levels.back();
    showEndOfWait(wait, run.shownAs, end);
    CallFacts& facts = factsOf(run, wait.on->call);
    if (onlyPolled) {
        endCall(run, facts, CallOutcome::Submitted);
        resumeWork(run, m_now);
        return;
    }
    // A task that fails by its own fault would do so on any pool.
    const bool isOwnFault = wait.on->isWhole && wait.on->threw;
    if (how != 0 && (end != WaitEnd::Woken || !isOwnFault)) run.task->isWhole = false;
    endCall(run, facts, how == 0 ? CallOutcome::Succeeded : CallOutcome::Failed);
    if (wait.isVague) {
        run.vagueWaits.push_back({run.ops.size(), run.calls.size(), wait.since, m_now, wait.timeout});
        run.ops.push_back({RecordedOp::Kind::Work, innermostCall(run), microsecondsIn(m_now - wait.since)});
    } else {
        noteAwaited(run, std::ranges::find(run.calls, wait.on, &MadeCall::task) - run.calls.begin(),
                    wait.timeout, run.ops.size());
    }
    // The time that it took to wake is its own.
    resumeWork(run, wait.isVague || end != WaitEnd::Woken ? m_now : std::max(wait.since, wait.on->ended));
}

void EventReconstructor::noteAwaited(Level& run, std::size_t call, Span timeout, std::size_t op) {
    MadeCall& made = run.calls[call];
    made.isAwaited = true;
    countWait(factsOf(run, made.task->call), timeout);
    run.ops.insert(run.ops.begin() + static_cast<std::ptrdiff_t>(op),
                   {RecordedOp::Kind::Await, made.task->call, static_cast<std::uint32_t>(call)});
}

/// A wait on a latch, or on a future made from others, was for the calls that had ended by its end. But if
/// none of them ended just then, it was for something else, and stays work.
void EventReconstructor::resolveVagueWaits(Level& run) {
    constexpr Span lapse = std::chrono::milliseconds(10);  // a task wakes its caller before it ends
    std::size_t inserted = 0;
    for (const VagueWait& wait : run.vagueWaits) {
        std::vector<std::size_t> done;
        Instant last = wait.since;
        for (std::size_t call = 0; call < wait.calls; ++call) {
            const RealTask& task = *run.calls[call].task;
            const Instant ended = task.state == State::Running ? m_now : task.ended;
            if (run.calls[call].isAwaited || (ended > wait.until + lapse && !task.timedOut)) continue;
            done.push_back(call);
            last = std::max(last, std::min(ended, wait.until));
        }
        if (done.empty() || wait.until - last > 2 * lapse) continue;
        run.ops[wait.op + inserted].value = microsecondsIn(wait.until - last);
        for (const std::size_t call : done) noteAwaited(run, call, wait.timeout, wait.op + inserted++);
    }
}

/// A wait that never ended is a deed too. Without it, a replay of a deadlock would run through.
void EventReconstructor::noteOpenWait(Thread& thread) {
    if (thread.levels.empty() || !thread.levels.back().runs) return;
    Level& run = thread.levels.back();
    if (thread.wait && thread.waitsAs == 0) {
        const auto call = std::ranges::find(run.calls, thread.wait->on, &MadeCall::task);
        noteAwaited(run, call - run.calls.begin(), thread.wait->timeout, run.ops.size());
        run.task->wasWaiting = true;
    } else if (run.borrowing && run.borrowing->waits && run.borrowing->call) {
        run.ops.push_back({RecordedOp::Kind::Borrow, *run.borrowing->call, run.borrowed++});
        run.task->wasWaiting = true;
    }
}

void EventReconstructor::reportOps(Level& run) {
    const RealTask& task = *run.task;
    if (task.source < 0) {
        m_listener.ran(task, {});
        return;
    }
    resolveVagueWaits(run);
    if (task.fate == Fate::Failed && task.isWhole) run.ops.push_back({RecordedOp::Kind::Fail, task.call});
    m_listener.ran(task, {run.ops.data(), run.ops.size()});
    if (!task.isWhole) return;
    ++factsOf(run, task.call).done;
    for (const RecordedOp& op : run.ops) {
        CallFacts& facts = factsOf(run, op.call);
        if (op.kind == RecordedOp::Kind::Work) facts.workSeconds += op.value * 1e-6;
        if (op.kind == RecordedOp::Kind::Submit || op.kind == RecordedOp::Kind::Borrow) ++facts.made;
        if (op.kind == RecordedOp::Kind::Borrow) ++facts.done;
    }
}

}  // namespace poolscope
