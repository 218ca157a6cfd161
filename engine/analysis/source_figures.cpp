#include "poolscope/analysis/source_figures.h"

#include "poolscope/events/event_facts.h"
#include "poolscope/events/visit.h"
#include "poolscope/scenario/setup.h"

namespace poolscope {

SourceFold::SourceFold(const Scenario& scenario) {
    for (const Load& source : initialSetup(scenario).sources) m_sources.push_back({source.name});
}

SourceFigures* SourceFold::sourceOf(const Event& event) {
    const auto in = [](const auto& groups, auto key) {
        const auto found = groups.find(key);
        return found != groups.end() ? found->second : -1;
    };
    GroupId group = -1;
    if (const auto* arrived = std::get_if<event::Arrived>(&event.what)) {
        group = arrived->group;
    } else if (const auto* resumed = std::get_if<event::Resumed>(&event.what)) {
        group = in(m_ofCaller, resumed->thread);
    } else if (const TaskId task = taskOf(event); task != noTask) {
        group = in(m_ofTask, task);
    }
    return group >= 0 && group < std::ssize(m_sources) ? &m_sources[group] : nullptr;
}

void SourceFold::add(const Event& event) {
    if (const auto* sent = std::get_if<event::Sent>(&event.what);
        sent != nullptr && sent->origin != Origin::Earlier)
        m_ofTask[sent->task] = sent->group;
    if (const auto* joined = std::get_if<event::CallerJoined>(&event.what))
        m_ofCaller[joined->thread] = joined->group;
    if (const auto* left = std::get_if<event::CallerLeft>(&event.what)) m_ofCaller.erase(left->thread);

    SourceFigures* source = sourceOf(event);
    const auto* ended = std::get_if<event::Ended>(&event.what);
    if (ended != nullptr) m_ofTask.erase(ended->task);
    if (source != nullptr) source->add(event);
}

void SourceFigures::add(const Event& event) {
    visitInline([this](const auto& what) { tally.add(what); }, event.what);
    if (const auto took = latenciesOf(event)) {
        waits.add(took->wait);
        responses.add(took->response);
        if (!std::get<event::Ended>(event.what).timedOut) timelyResponses.add(took->response);
    }
}

}  // namespace poolscope
