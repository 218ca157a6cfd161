#include "poolscope/study/account_book.h"

#include "poolscope/study/check_parts.h"

namespace poolscope {

void AccountBook::add(const Batch& batch) {
    for (const Event& event : batch.events) {
        Page& page = m_pages[event.pool];
        if (const auto* sent = std::get_if<event::Sent>(&event.what)) {
            open(*sent, event);
        } else if (const auto* started = std::get_if<event::Started>(&event.what)) {
            m_running[started->thread].push_back(started->task);
            const Task& task = m_tasks[started->task];
            if (started->runner != Runner::Caller || !task.counts) continue;
            ++page.account.callerRan;
            m_requests.account.callerRan += task.isRequest ? 1 : 0;
        } else if (const auto* ended = std::get_if<event::Ended>(&event.what)) {
            close(*ended, event);
        } else if (const auto* call = std::get_if<event::CallEnded>(&event.what);
                   call != nullptr && call->end == CallEnd::FellBack) {
            const auto request = m_tasks.find(m_tasks[m_running[call->thread].back()].request);
            if (request != m_tasks.end()) request.value().fellBack = true;
        } else if (std::holds_alternative<event::WorkerStarted>(event.what)) {
            page.account.largest = std::max(page.account.largest, ++page.workers);
        } else if (std::holds_alternative<event::WorkerLeft>(event.what)) {
            --page.workers;
        }
    }
}

void AccountBook::open(const event::Sent& sent, const Event& event) {
    Task task{m_isReal ? sent.due : event.at, sent.task,
              sent.origin != Origin::Earlier && sent.origin != Origin::Entry, !isCall(sent.origin)};
    if (!task.isRequest) {
        const Task& parent = m_tasks[m_running[sent.thread].back()];
        task.request = parent.request;
        task.counts = parent.counts;
    }
    m_tasks[sent.task] = task;
    if (!task.counts) return;
    ++m_pages[event.pool].account.submitted;
    ++m_pages[event.pool].account.unfinished;
    m_requests.account.submitted += task.isRequest ? 1 : 0;
    m_requests.account.unfinished += task.isRequest ? 1 : 0;
}

void AccountBook::close(const event::Ended& ended, const Event& event) {
    const Task task = m_tasks[ended.task];
    m_tasks.erase(ended.task);
    if (ended.runner != Runner::None) m_running[ended.thread].pop_back();
    if (!task.counts) return;
    m_pages[event.pool].close(task, ended, event.at);
    if (!task.isRequest) return;
    // Its caller got an error page or a fallback, and not what it asked for.
    event::Ended request = ended;
    if (task.fellBack && ended.fate == Fate::Completed) request.fate = Fate::Failed;
    m_requests.close(task, request, event.at);
}

void AccountBook::Page::close(const Task& task, const event::Ended& ended, Instant at) {
    --account.unfinished;
    account.timedOut += ended.timedOut ? 1 : 0;
    account.rejected += ended.fate == Fate::Rejected ? 1 : 0;
    account.discarded += isSilent(ended.fate) ? 1 : 0;
    account.failed += ended.fate == Fate::Failed ? 1 : 0;
    if (ended.fate != Fate::Completed || ended.timedOut) return;
    ++account.completed;
    waits.add(ended.started - task.submitted);
    responses.add(at - task.submitted);
}

Account AccountBook::Page::closed(Span length) const {
    Account whole = account;
    whole.length = length;
    whole.waitP95 = waits.percentile(95);
    setPercentiles(whole, responses);
    return whole;
}

}  // namespace poolscope
