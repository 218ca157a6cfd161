#include "poolscope/analysis/diagnosis.h"

namespace poolscope {
namespace {

using namespace std::chrono_literals;

constexpr Span leastStretch = 10s;
constexpr std::int64_t leastTasksInStretch = 100;
constexpr Span betweenLooks = 500ms;
constexpr Span lingers = 4s;

bool has(const std::vector<Warning>& warnings, std::string_view code) {
    return std::ranges::count(warnings, code, &Warning::code) > 0;
}

}  // namespace

void RunDiagnosis::lookAt(const Examiner& run) {
    const Evidence& now = run.evidence();
    if (now.at - m_stretchStart.at < leastStretch ||
        now.tally.offered - m_stretchStart.tally.offered < leastTasksInStretch)
        return;
    // The others rest on counts, which the whole run has too, or would be raised by chance in some stretch.
    constexpr std::array episodic{"overloaded", "retry-storm", "deadlock", "max-unreachable"};
    for (Warning& warning : diagnose(run, m_stretchStart)) {
        if (std::ranges::count(episodic, warning.code) > 0 && !has(m_episodes, warning.code))
            m_episodes.push_back(std::move(warning));
    }
    m_stretchStart = now;
}

std::vector<Warning> RunDiagnosis::conclude(const Examiner& run) const {
    std::vector<Warning> warnings = diagnose(run, {});
    for (const Warning& episode : m_episodes) {
        if (!has(warnings, episode.code)) warnings.push_back(episode);
    }
    if (has(warnings, "overloaded") || has(warnings, "retry-storm") || has(warnings, "deadlock")) {
        std::erase_if(warnings, [](const Warning& warning) { return warning.code == "burst-rejections"; });
    }
    return warnings;
}

bool LiveDiagnosis::lookAt(const Examiner& run) {
    const Instant now = run.evidence().at;
    if (now - m_history.back().at < betweenLooks) return false;
    m_history.push_back(run.evidence());
    while (now - m_history[1].at >= window) m_history.pop_front();
    for (Warning& warning : diagnose(run, m_history.front())) {
        // Before a whole window has passed, a pool that is still starting up looks idle.
        if (warning.code == "burst-rejections" && now < window) continue;
        auto known = std::ranges::find(m_findings, warning.code,
                                       [](const Finding& each) { return each.warning.code; });
        if (known == m_findings.end()) known = m_findings.insert(known, {.first = now});
        known->warning = std::move(warning);
        known->last = now;
    }
    std::erase_if(m_findings, [now](const Finding& each) {
        return now - each.last > (each.last > each.first ? lingers : 0s);
    });
    return true;
}

std::vector<Warning> LiveDiagnosis::findings() const {
    std::vector<Warning> shown;
    for (const Finding& finding : m_findings) {
        if (finding.last > finding.first) shown.push_back(finding.warning);
    }
    return shown;
}

}  // namespace poolscope
