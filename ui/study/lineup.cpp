#include "poolscope/ui/study/lineup.h"

#include <QElapsedTimer>

#include "poolscope/recording/recorded_scenario.h"
#include "poolscope/scenario/visits.h"
#include "poolscope/study/variants.h"
#include "poolscope/ui/look/words.h"
#include "poolscope/ui/study/study_words.h"

namespace poolscope::ui {
namespace {

constexpr int frameBudgetMs = 12;
constexpr int slicesInFrame = 16;

std::optional<NodeId> borrowerOf(const Setup& setup, std::optional<NodeId> set) {
    for (NodeId pool = 0; pool < setup.nodes.poolCount(); ++pool) {
        if (set && usesResource(setup, pool, *set)) return pool;
    }
    return std::nullopt;
}

/// A lane has room for only one pool of a system. Returns the pool that is varied, or that borrows the varied
/// resource.
NodeId poolInQuestion(const std::vector<Contender>& contenders) {
    const Setup setup = initialSetup(contenders.front().scenario);
    if (!contenders.front().set.empty()) {
        const KeyParts varied = partsOfKey(contenders.front().set.front().key);
        if (const std::optional<ResourceKind> kind = named<ResourceKind>(varied.table))
            return borrowerOf(setup, findResource(setup, *kind, varied.name)).value_or(0);
        return varied.table == "pool" ? findPool(setup, varied.name).value_or(0) : 0;
    }
    const Setup other = initialSetup(contenders.back().scenario);
    for (NodeId pool = 0; pool < std::min(setup.nodes.poolCount(), other.nodes.poolCount()); ++pool) {
        if (setup.nodes.pool(pool) != other.nodes.pool(pool)) return pool;
    }
    for (const NodeId set : setup.nodes.resourceIds()) {
        if (!other.nodes.isPool(set) && set < other.nodes.size() &&
            setup.nodes.resource(set) != other.nodes.resource(set))
            return borrowerOf(setup, set).value_or(0);
    }
    return 0;
}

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
    // The lanes take only half, since a sweep may need stacks meanwhile.
    constexpr int threadLimit = limit::virtualThreads / 2 / mostContenders;
    m_contenders = std::move(contenders);
    m_lanes.clear();
    for (const Contender& contender : m_contenders) {
        m_lanes.push_back(std::make_unique<Replay>(contender.scenario, threadLimit));
        m_lanes.back()->chronicle.focusOn(poolInQuestion(m_contenders), true);
    }
    m_now = {};
    m_awaited = Instant{};
    catchUp(frameDeadline());
    setPlaying(true);
}

void Lineup::advanceTo(Instant target) {
    m_awaited = target;
    catchUp(noDeadline);
}

void Lineup::step() {
    setPlaying(false);
    Instant next = endless;
    for (const auto& lane : m_lanes) next = std::min(next, lane->nextMoment());
    if (next != endless && !m_awaited) m_awaited = next;
}

/// No lane goes on until all have reached the same instant.
bool Lineup::catchUp(Deadline deadline) {
    if (!m_awaited) return true;
    for (const auto& lane : m_lanes) {
        if (!lane->advanceTo(*m_awaited, deadline)) return false;
    }
    m_now = *m_awaited;
    m_awaited.reset();
    return true;
}

void Lineup::frame(Span elapsed) {
    if (m_lanes.empty()) return;
    const Span duration = m_lanes.back()->scenario.duration;
    // The run only pauses at its end, as it does on the Watch page.
    const Instant horizon = m_now < duration ? duration : endless;
    const Span slice = fromSeconds(toSeconds(elapsed) * m_speed / slicesInFrame);
    const Instant before = m_now;
    QElapsedTimer spent;
    spent.start();
    const Deadline deadline = frameDeadline();
    const bool wasBehind = m_awaited.has_value();
    for (int done = 0; catchUp(deadline); ++done) {
        if (m_now != before && (m_now == horizon || halted())) setPlaying(false);
        if (!m_playing || done == slicesInFrame || spent.hasExpired(frameBudgetMs)) break;
        m_awaited = std::min(m_now + slice, horizon);
    }

    bool moving = m_now != before || wasBehind;
    for (const auto& lane : m_lanes) {
        lane->animator.advance(toSeconds(elapsed), m_speed, lane->staged());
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

QStringList Lineup::settingsOf(std::size_t lane) const {
    std::vector<Axis> titled;
    for (const Assignment& each : m_contenders[lane].set) titled.push_back({each.key});
    const auto partsOf = [&titled](const auto& replay) {
        return poolSummary(replay->moment.snapshot.setup, titled).split(" · ");
    };
    QStringList parts = partsOf(m_lanes[lane]);
    std::ranges::stable_partition(parts, [&](const QString& part) {
        return std::ranges::any_of(m_lanes,
                                   [&](const auto& other) { return !partsOf(other).contains(part); });
    });
    return parts;
}

QString Lineup::titleOf(std::size_t lane) const {
    if (!m_contenders[lane].title.isEmpty()) return m_contenders[lane].title;
    const Combination& set = m_contenders[lane].set;
    if (recordingIn(m_contenders[lane].scenario) != nullptr) {
        const bool isReal = m_lanes[lane]->isReal();
        if (set.empty()) return isReal ? Words::tr("What really happened") : Words::tr("What if");
        return (isReal ? Words::tr("Really: %1") : Words::tr("What if: %1")).arg(describe(set));
    }
    if (!set.empty()) return describe(set);
    return lane == 0 ? Words::tr("Baseline") : Words::tr("Present settings");
}

}  // namespace poolscope::ui
