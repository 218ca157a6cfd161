#include "poolscope/ui/inspector/explanation.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/stage/thread_status.h"

namespace poolscope::ui {
namespace {

ExplainedStep roomStep(const event::Decided& decided, const PoolSettings& pool) {
    const PoolCounts& counts = decided.counts;
    const bool taken = decided.step == Admission::Enqueue || decided.step == Admission::WakeIdleWorker;
    QString answer = Words::tr("No: %1 of %2").arg(countText(counts.queued), sizeText(pool.queue));
    if (pool.queue == 0) answer = Words::tr("No: a hand-off needs an idle worker");
    if (decided.step == Admission::Enqueue)
        answer = Words::tr("Yes: %1 of %2").arg(countText(counts.queued), sizeText(pool.queue));
    if (decided.step == Admission::WakeIdleWorker)
        answer = (pool.workerLag > Span{} ? Words::tr("Yes, and an idle worker is woken for it (%1 idle)")
                                          : Words::tr("Yes, and an idle worker takes it at once (%1 idle)"))
                     .arg(counts.idle);
    return {Words::tr("Room in the queue?"), answer, taken};
}

void explainAdmission(Explanation& explanation, const event::Decided& decided, const PoolSettings& pool) {
    const auto compared = [&](const QString& question, const QString& name, int limit) {
        const bool below = decided.counts.workers < limit;
        const QString answer =
            below ? Words::tr("Yes: workers %1, %2 %3") : Words::tr("No: workers %1, %2 %3");
        return ExplainedStep{question, answer.arg(countText(decided.counts.workers), name, sizeText(limit)),
                             below};
    };
    using Branch = std::pair<ExplainedStep, QString>;
    std::vector<Branch> branches{
        {compared(Words::tr("Fewer workers than core?"), Words::tr("core"), pool.core),
         Words::tr("if workers < core:\n  start a worker with it")},
        {roomStep(decided, pool), Words::tr("else if the queue takes it:\n  a worker will fetch it")},
        {compared(Words::tr("Fewer workers than max?"), Words::tr("max"), pool.max),
         Words::tr("else if workers < max:\n  start a worker with it")},
        {{Words::tr("So the policy decides"), {}, true}, Words::tr("else:\n  ask the policy")},
    };
    if (pool.growth == Growth::ThreadsFirst) {
        std::swap(branches[1], branches[2]);
        branches[1].second =
            Words::tr("else if none is idle\n    and workers < max:\n  start a worker with it");
        if (decided.counts.idle > 0)
            branches[1].first = {Words::tr("Are all workers busy?"),
                                 Words::tr("No: %1 idle").arg(decided.counts.idle)};
    }
    for (const Branch& branch : branches) explanation.code << branch.second;
    if (decided.counts.state != PoolState::Running) {
        explanation.steps = {{Words::tr("Is the pool running?"), Words::tr("No: it has been shut down")},
                             branches.back().first};
        explanation.litLine = explanation.code.size() - 1;
        return;
    }
    for (const Branch& branch : branches) {
        explanation.steps.push_back(branch.first);
        ++explanation.litLine;
        if (branch.first.decisive) break;
    }
}

/// Puts each event of a task's life into a few words.
struct Narrator {
    const StoryStep& step;
    const Snapshot& snapshot;

    QString who() const { return step.thread ? threadName(*step.thread, snapshot) : QString(); }

    QString operator()(const auto& /*event*/) const { return {}; }
    QString operator()(const event::Sent& event) const {
        if (event.origin == Origin::Child) return Words::tr("submitted by its parent, on %1").arg(who());
        if (event.origin == Origin::Retry) return Words::tr("submitted by %1, as a retry").arg(who());
        const Span late = step.event.at - event.due;
        return late >= std::chrono::milliseconds(20)
                   ? Words::tr("submitted by %1, %2 after it was due").arg(who(), spanText(late))
                   : Words::tr("submitted by %1").arg(who());
    }
    QString operator()(const event::PolicyTried& event) const {
        return Words::tr("refused, and given to the policy “%1”").arg(shortTitleOf(event.policy));
    }
    QString operator()(const event::Enqueued& /*event*/) const { return Words::tr("queued"); }
    QString operator()(const event::Deferred& /*event*/) const {
        return Words::tr("deferred in the compensation queue");
    }
    QString operator()(const event::Recalled& /*event*/) const {
        return Words::tr("taken from the compensation queue");
    }
    QString operator()(const event::Started& /*event*/) const {
        return Words::tr("started on %1").arg(who());
    }
    QString operator()(const event::CancelAsked& event) const {
        return event.interrupt ? "cancel(true)" : "cancel(false)";
    }
    QString operator()(const event::HeldUp& event) const {
        if (event.hold == Hold::Awaiting) return {};
        return event.hold == Hold::Blocked ? Words::tr("its caller blocks")
                                           : Words::tr("its caller sleeps before trying again");
    }
    QString operator()(const event::Resumed& event) const {
        return event.end == WaitEnd::TimedOut && event.hold != Hold::BackingOff
                   ? Words::tr("its caller’s wait ran out")
                   : QString();
    }
    QString operator()(const event::Ended& event) const {
        return isSilent(event.fate) ? Words::tr("%1, and nobody was told").arg(titleOf(event.fate))
                                    : titleOf(event.fate);
    }
};

}  // namespace

Explanation explainTask(TaskId task, const std::vector<StoryStep>& story, const Snapshot& snapshot) {
    constexpr qsizetype mostFacts = 30;
    Explanation explanation{Words::tr("Task %1").arg(task)};
    QStringList policies;
    for (const StoryStep& step : story) {
        if (step.event.at > snapshot.now) break;
        const auto& what = step.event.what;
        if (const auto* decided = std::get_if<event::Decided>(&what); decided && explanation.steps.empty()) {
            explainAdmission(explanation, *decided, step.pool);
        } else if (const auto* asked = std::get_if<event::PolicyTried>(&what)) {
            policies << shortTitleOf(asked->policy);
        } else if (const auto* ended = std::get_if<event::Ended>(&what)) {
            explanation.headline = Words::tr("Task %1: %2").arg(task).arg(titleOf(ended->fate));
        }
        const QString words = std::visit(Narrator{step, snapshot}, what);
        if (!words.isEmpty()) explanation.facts << clockText(step.event.at) + "  " + words;
    }
    if (!policies.isEmpty() && !explanation.steps.empty())
        explanation.steps.back().answer = policies.join(" → ");
    if (explanation.facts.size() > mostFacts) {
        explanation.facts =
            explanation.facts.first(mostFacts / 2) + QStringList{"…"} + explanation.facts.last(mostFacts / 2);
    }
    if (explanation.steps.empty()) {
        const bool later = !story.empty() && story.front().event.at > snapshot.now &&
                           std::holds_alternative<event::Sent>(story.front().event.what);
        explanation.facts.prepend(later ? Words::tr("It has not been submitted yet.")
                                        : Words::tr("It was submitted before the history that is kept."));
    }
    return explanation;
}

}  // namespace poolscope::ui
