#include "poolscope/ui/compare/lineup.h"

#include <QElapsedTimer>

#include "poolscope/study/variants.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/study/study_words.h"

namespace poolscope::ui {
namespace {

constexpr int frameBudgetMs = 12;
constexpr int slicesInFrame = 16;

}  // namespace

std::vector<Contender> contendersFor(const Scenario& scenario, const std::vector<Axis>& axes) {
    const std::vector<Combination> combinations = combinationsOf(axes);
    if (combinations.size() < 2 || combinations.size() > mostContenders) {
        throw InputError({POOLSCOPE_WORDING("Phrase", "side by side takes two to five pools, and this is %1"),
                          {std::to_string(combinations.size())}});
    }
    const Variants variants(scenario, axes);
    std::vector<Contender> contenders;
    contenders.reserve(combinations.size());
    for (const Combination& combination : combinations)
        contenders.push_back({combination, variants.at(combination)});
    return contenders;
}

Lineup::Lane::Lane(Contender played)
    : contender(std::move(played)),
      moment{Snapshot(contender.scenario)},
      runtime(
          {.threadLimit = limit::virtualThreads / 2 / mostContenders}),  // a sweep may want stacks meanwhile
      run(
          runtime, contender.scenario,
          [this](std::span<const RunEvent> events) {
              for (const RunEvent& event : events) {
                  animator.observe(event, moment.snapshot);
                  moment.add(event);
                  const auto* ended = std::get_if<event::Ended>(&event.what);
                  if (ended != nullptr && ended->fate == Fate::Completed)
                      responses.add(event.at - ended->due);
              }
          },
          Delivery::AlsoWhenFull) {}

void Lineup::open(std::vector<Contender> contenders) {
    m_lanes.clear();
    for (Contender& contender : contenders) m_lanes.push_back(std::make_unique<Lane>(std::move(contender)));
    m_now = {};
    advanceTo(m_now);
    setPlaying(true);
}

void Lineup::restart() {
    std::vector<Contender> contenders;
    contenders.reserve(m_lanes.size());
    for (const auto& lane : m_lanes) contenders.push_back(lane->contender);
    open(std::move(contenders));
}

void Lineup::advanceTo(Instant target) {
    for (const auto& lane : m_lanes) {
        lane->runtime.advanceTo(target);
        lane->moment.advanceTo(lane->run.flush());
    }
    m_now = target;
}

void Lineup::frame(Span elapsed) {
    if (m_lanes.empty()) return;
    const Span duration = m_lanes.back()->contender.scenario.duration;
    const Instant horizon = m_now < duration ? duration : endless;  // it only pauses, as in the Watch view
    const Span slice = fromSeconds(toSeconds(elapsed) * m_speed / slicesInFrame);
    const Instant before = m_now;
    QElapsedTimer spent;
    spent.start();
    for (int done = 0; m_playing && done < slicesInFrame && !spent.hasExpired(frameBudgetMs); ++done) {
        advanceTo(std::min(m_now + slice, horizon));
        if (m_now == horizon || halted()) setPlaying(false);
    }
    bool moving = m_now != before;
    for (const auto& lane : m_lanes) {
        lane->animator.advance(toSeconds(elapsed), m_speed, lane->moment.snapshot);
        moving |= lane->animator.moving();
    }
    if (moving) emit advanced();
}

void Lineup::setPlaying(bool playing) {
    m_playing = playing && !m_lanes.empty() && !halted();
    emit transportChanged();
}

void Lineup::setSpeed(double speed) {
    m_speed = speed;
    emit transportChanged();
}

bool Lineup::halted() const {
    return std::ranges::any_of(m_lanes, [](const auto& lane) { return lane->runtime.halted(); });
}

QString Lineup::titleOf(std::size_t lane) const {
    const Combination& set = m_lanes[lane]->contender.set;
    if (!set.empty()) return describe(set);
    return lane == 0 ? Words::tr("Baseline") : Words::tr("Present settings");
}

}  // namespace poolscope::ui
