#include "poolscope/analysis/system/waterfall.h"

#include <algorithm>

#include "poolscope/events/event_facts.h"

namespace poolscope {

class WaterfallFold::Fold {
public:
    Fold(WaterfallFold& fold, const Event& event)
        : m_fold(fold), m_hops(fold.m_waterfall.hops), m_event(event) {}

    void operator()(const auto& /*event*/) {}

    void operator()(const event::Sent& event) {
        Level* sender = levelOf(event.thread);
        if (sender == nullptr && !m_hops.empty()) return;
        const int hop = sender != nullptr ? addHop(sender->hop, sender->call, m_event.pool)
                                          : addHop(-1, {}, m_event.pool);
        m_fold.m_open[event.task] = hop;
        if (hop < 0) return;
        if (sender != nullptr) sender->submitted.push_back(hop);
        m_hops[hop].task = event.task;
        m_hops[hop].parts.push_back({Phase::Queued, event.due, endless, m_event.pool});
    }

    void operator()(const event::Decided& event) {
        if (Hop* hop = hopOf(event.task); hop != nullptr && event.step == Admission::AskPolicy)
            hop->refusedAt = event.counts;
    }

    void operator()(const event::Started& event) {
        const auto open = m_fold.m_open.find(event.task);
        if (open == m_fold.m_open.end()) return;
        m_fold.m_threads[event.thread].push_back({open->second});
        enter(event.thread, Phase::Working);
    }

    void operator()(const event::Resumed& event) {
        if (Hop* hop = hopOf(event.task)) hop->timedOut |= isTimeout(event);
    }

    void operator()(const event::Ended& event) {
        if (Hop* hop = hopOf(event.task)) {
            end(*hop, event.fate);
            hop->runner = event.runner;
        }
        if (m_fold.m_open.erase(event.task) > 0 && event.runner != Runner::None)
            m_fold.m_threads[event.thread].pop_back();
    }

    void operator()(const event::CallBegan& event) {
        Level* caller = levelOf(event.thread);
        if (caller == nullptr) return;
        enter(event.thread, Phase::OnCall);
        caller->call = m_fold.m_catalogue.name(event.name);

        if (event.callee != noNode) return;
        const int step = addHop(caller->hop, caller->call, caller->hop >= 0 ? m_hops[caller->hop].pool : 0);
        if (step >= 0) caller->submitted.push_back(step);
        m_fold.m_threads[event.thread].push_back({.hop = step, .isStep = true});
        enter(event.thread, Phase::Working);
    }

    void operator()(const event::CallEnded& event) {
        if (levelOf(event.thread) == nullptr) return;
        if (const Level step = *levelOf(event.thread); step.isStep && step.call.empty()) {
            const Fate failure = event.end == CallEnd::Interrupted ? Fate::Interrupted : Fate::Failed;
            if (step.hop >= 0)
                end(m_hops[step.hop], event.end == CallEnd::Succeeded ? Fate::Completed : failure);
            m_fold.m_threads[event.thread].pop_back();
        }
        Level& caller = *levelOf(event.thread);
        std::erase_if(caller.submitted, [&](int hop) {
            const bool isOfTry = event.end != CallEnd::Submitted && m_hops[hop].name == caller.call;
            if (isOfTry) m_hops[hop].call = event.end;
            return isOfTry;
        });
        caller.call.clear();
        enter(event.thread, Phase::Working);
    }

    void operator()(const event::BorrowerWaits& event) { enter(event.thread, Phase::ForResource); }
    void operator()(const event::Lent& event) { enter(event.thread, Phase::Working); }

    void operator()(const event::BorrowFailed& event) {
        if (const Level* level = levelOf(event.thread); level != nullptr && level->hop >= 0)
            m_hops[level->hop].refusedBy = m_event.resource;
    }

private:
    Level* levelOf(ThreadId thread) {
        const auto levels = m_fold.m_threads.find(thread);
        return levels != m_fold.m_threads.end() && !levels->second.empty() ? &levels->second.back() : nullptr;
    }

    Hop* hopOf(TaskId task) {
        const auto open = m_fold.m_open.find(task);
        return open != m_fold.m_open.end() && open->second >= 0 ? &m_hops[open->second] : nullptr;
    }

    int addHop(int parent, const std::string& name, NodeId pool) {
        constexpr std::size_t mostHops = 2000;
        if (m_hops.size() == mostHops) {
            m_fold.m_waterfall.cut = true;
            return -1;
        }
        m_hops.push_back({.name = name,
                          .pool = pool,
                          .parent = parent,
                          .depth = parent >= 0 ? m_hops[parent].depth + 1 : 0});
        return static_cast<int>(m_hops.size()) - 1;
    }

    void enter(ThreadId thread, Phase phase) {
        const Level* level = levelOf(thread);
        if (level == nullptr || level->hop < 0) return;
        Hop& hop = m_hops[level->hop];
        if (!hop.parts.empty() && hop.parts.back().phase == phase) return;
        if (!hop.parts.empty()) hop.parts.back().to = m_event.at;
        hop.parts.push_back(
            {phase, m_event.at, endless, phase == Phase::ForResource ? m_event.resource : hop.pool});
    }

    void end(Hop& hop, Fate fate) const {
        hop.fate = fate;
        hop.ended = hop.parts.back().to = m_event.at;
    }

    WaterfallFold& m_fold;
    std::vector<Hop>& m_hops;
    const Event& m_event;
};

WaterfallFold::WaterfallFold(const Catalogue& catalogue, const Event& sent) : m_catalogue(catalogue) {
    add(sent);
}

void WaterfallFold::add(const Event& event) {
    std::visit(Fold(*this, event), event.what);
}

int Waterfall::culprit() const {
    int culprit = 0;
    // A retry that went well clears the tries before it, so only a last try counts.
    const auto isToBlame = [](const Hop& hop) {
        return !hop.wentWell() && hop.call != CallEnd::Succeeded && hop.call != CallEnd::WillRetry;
    };
    if (hops.front().wentWell()) {
        const auto fellBack = std::ranges::find_if(
            hops, [](const Hop& hop) { return hop.call == CallEnd::FellBack && !hop.wentWell(); });
        if (fellBack == hops.end()) return 0;
        culprit = static_cast<int>(fellBack - hops.begin());
    }
    for (int hop = culprit + 1; hop < std::ssize(hops); ++hop) {
        if (hops[hop].parent == culprit && isToBlame(hops[hop]) && hops[hop].call != CallEnd::FellBack)
            culprit = hop;
    }
    return culprit;
}

std::optional<Hop::Part> Waterfall::longestWait(Instant now) const {
    std::optional<Hop::Part> longest;
    for (const Hop& hop : hops) {
        for (Hop::Part part : hop.parts) {
            part.to = std::min(part.to, now);
            const bool waits = part.phase == Phase::Queued || part.phase == Phase::ForResource;
            if (waits && part.to - part.from > (longest ? longest->to - longest->from : Span{}))
                longest = part;
        }
    }
    return longest;
}

}  // namespace poolscope
