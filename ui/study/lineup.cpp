#include "poolscope/ui/study/lineup.h"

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

void Lineup::open(std::vector<Contender> contenders) {
    constexpr int threadLimit =
        limit::virtualThreads / 2 / mostContenders;  // a sweep may want stacks meanwhile
    m_contenders = std::move(contenders);
    m_lanes.clear();
    for (const Contender& contender : m_contenders)
        m_lanes.push_back(std::make_unique<Replay>(contender.scenario, threadLimit));
    advanceTo({});
    setPlaying(true);
}

void Lineup::advanceTo(Instant target) {
    for (const auto& lane : m_lanes) lane->advanceTo(target);
    m_now = target;
}

void Lineup::frame(Span elapsed) {
    if (m_lanes.empty()) return;
    const Span duration = m_lanes.back()->scenario.duration;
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
    return std::ranges::any_of(m_lanes, [](const auto& lane) { return lane->halted(); });
}

QString Lineup::titleOf(std::size_t lane) const {
    const Combination& set = m_contenders[lane].set;
    if (!set.empty()) return describe(set);
    return lane == 0 ? Words::tr("Baseline") : Words::tr("Present settings");
}

}  // namespace poolscope::ui
