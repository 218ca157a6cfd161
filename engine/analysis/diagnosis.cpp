#include "poolscope/analysis/diagnosis.h"

#include <cmath>

#include "poolscope/analysis/warnings/table.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;

constexpr Span lingers = 4s;

using rule::Rank;
using rule::Rule;
using rule::Scope;

bool has(const std::vector<Warning>& warnings, std::string_view code) {
    return std::ranges::count(warnings, code, &Warning::code) > 0;
}

rule::Case caseOf(const Examiner& examiner, const Evidence& earlier, Scope scope, bool fallsBehind = false) {
    return {examiner, examiner.setup(), examiner.evidence(), earlier, examiner.condition(),
            scope,    fallsBehind};
}

std::optional<Warning> judged(const Rule& rule, const rule::Case& period) {
    rule::Found found = rule.judge != nullptr ? rule.judge(period) : std::nullopt;
    if (!found) return std::nullopt;
    return Warning{rule.code, rule.title, std::move(found->text), std::move(found->remedy),
                   doubtAbout(rule, period.examiner)};
}

/// In the table's order, without those that another explains or contradicts.
std::vector<Warning> agreeing(const std::vector<Warning>& found) {
    std::vector<Warning> kept;
    Rank gravest = Rank::Aside;
    for (const Rule& rule : rule::rules()) {
        const auto warning = std::ranges::find(found, rule.code, &Warning::code);
        const bool outranked = (rule.rank == Rank::Cause && gravest == Rank::Gap) ||
                               (rule.rank == Rank::Symptom && gravest != Rank::Aside);
        if (warning == found.end() || outranked ||
            std::ranges::any_of(rule.yieldsTo, std::bind_front(has, std::cref(found))))
            continue;
        kept.push_back(*warning);
        gravest = std::min(gravest, rule.rank);
    }
    return kept;
}

/// The waiting tasks grew in each quarter of this time, and in all by more than chance would let them.
bool keepsGrowing(const std::deque<Evidence>& history, std::size_t from) {
    constexpr std::size_t quarters = 4;
    const std::size_t looks = history.size() - 1 - from;
    const auto waiting = [&](std::size_t quarter) {
        return history[from + looks * quarter / quarters].waiting();
    };
    for (std::size_t quarter = 0; quarter < quarters; ++quarter) {
        if (waiting(quarter + 1) <= waiting(quarter)) return false;
    }
    const auto offered = static_cast<double>(history.back().tally.offered - history[from].tally.offered);
    return offered >= 20 && static_cast<double>(waiting(quarters) - waiting(0)) > 3 * std::sqrt(offered);
}

}  // namespace

std::optional<Warning> gapInEvidence(const Scenario& scenario) {
    const Examiner unplayed(scenario);
    for (const Rule& rule : rule::rules()) {
        if (rule.rank != Rank::Gap) continue;
        if (auto gap = judged(rule, caseOf(unplayed, unplayed.evidence(), Scope::WholeRun))) return gap;
    }
    return std::nullopt;
}

void RunDiagnosis::lookAt(const Examiner& examiner) {
    const Evidence& now = examiner.evidence();
    if (now.at - m_stretchStart.at < leastStretch ||
        now.tally.offered - m_stretchStart.tally.offered < leastTasksInStretch)
        return;

    // The others rest on counts, which the whole run has too, or would be raised by chance in some stretch.
    const rule::Case stretch = caseOf(examiner, m_stretchStart, Scope::Stretch);
    for (const Rule& rule : rule::rules()) {
        if (!rule.episodic || has(m_episodes, rule.code)) continue;
        if (auto warning = judged(rule, stretch)) m_episodes.push_back(std::move(*warning));
    }
    m_stretchStart = now;
}

std::vector<Warning> RunDiagnosis::conclude(const Examiner& examiner, bool cutShort) const {
    const Evidence atStart;
    const rule::Case whole =
        caseOf(examiner, atStart, Scope::WholeRun, fallsBehind(std::array{examiner.pileup()}));
    std::vector<Warning> found;
    for (const Rule& rule : rule::rules()) {
        if (cutShort && rule.rank == Rank::Symptom) continue;
        if (auto warning = judged(rule, whole)) found.push_back(std::move(*warning));
    }
    found.insert(found.end(), m_episodes.begin(), m_episodes.end());
    return agreeing(found);
}

bool LiveDiagnosis::lookAt(const Examiner& examiner) {
    const Instant now = examiner.evidence().at;
    if (now - m_history.back().at < betweenLooks) return false;
    m_history.push_back(examiner.evidence());
    while (now - m_history[1].at >= window) m_history.pop_front();
    const auto unchanged = std::ranges::find(m_history, examiner.evidence().changes, &Evidence::changes);
    const rule::Case lately = caseOf(examiner, m_history.front(), Scope::Live);
    const rule::Case sinceChange =
        caseOf(examiner, *unchanged, Scope::Live,
               now - unchanged->at >= window / 2 && keepsGrowing(m_history, unchanged - m_history.begin()));
    std::vector<Warning> found;
    for (const Rule& rule : rule::rules()) {
        if (auto warning = judged(rule, rule.sinceChange ? sinceChange : lately))
            found.push_back(std::move(*warning));
    }

    m_findings.note(agreeing(found), now);
    return true;
}

std::vector<Warning> LiveDiagnosis::findings() const {
    return agreeing(m_findings.shown());  // one that lingers may have been overtaken
}

void SteadyFindings::note(std::vector<Warning> found, Instant now) {
    for (Warning& warning : found) {
        auto known = std::ranges::find_if(
            m_findings, [&warning](const Finding& each) { return each.warning.isLike(warning); });
        if (known == m_findings.end()) known = m_findings.insert(known, {.first = now});
        known->warning = std::move(warning);
        known->last = now;
    }
    std::erase_if(m_findings, [now](const Finding& each) {
        return now - each.last > (each.last > each.first ? lingers : 0s);
    });
}

std::vector<Warning> SteadyFindings::shown() const {
    std::vector<Warning> shown;
    for (const Finding& finding : m_findings) {
        if (finding.last > finding.first) shown.push_back(finding.warning);
    }
    return shown;
}

}  // namespace poolscope
