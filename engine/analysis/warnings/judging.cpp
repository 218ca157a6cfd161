#include <algorithm>

#include "poolscope/analysis/service_behind.h"
#include "poolscope/analysis/warnings/remedies.h"
#include "poolscope/analysis/warnings/table.h"
#include "poolscope/scenario/platform.h"

namespace poolscope::rule {
namespace {

bool isAbout(const Rule& rule, const Case& period) {
    if (rule.about == About::Run) return period.node == 0;
    if (period.graph.isPool(period.node)) return rule.about != About::Resources;
    // Each kind of resource has one of the codes for a shortage, which its row names.
    const bool isShortage = std::ranges::count(resourceTable, rule.code, &ResourceRow::findingCode) > 0;
    return rule.about != About::Pools && (!isShortage || period.resource().row().findingCode == rule.code);
}

bool explains(const Warning& one, const Warning& other) {
    return std::ranges::count(one.explains, other.node) > 0;
}

bool bearsOn(const Warning& one, const Warning& other) {
    return one.node == other.node || explains(one, other) || explains(other, one);
}

/// Workers that hang keep their connections and their pool's room, so neither is short for its own sake.
bool restsOnRecordedHang(const Finding& finding, const Case& period) {
    return std::ranges::any_of(finding.explains, [&period](NodeId pool) {
        return period.graph.isPool(pool) && period.whole.run.pool(pool).monitor().recordedHang() != nullptr;
    });
}

/// A replay takes a remote service or a sleep to be as quick under any load, which the recording does not
/// show.
void addConditionOfRoom(Finding& finding, const Case& period) {
    if (!finding.remedy) return;
    const Change& change = finding.remedy->change;
    if (!change.pool.settings.core && !change.pool.settings.max && !change.resource) return;
    if (const TimeShare* sleep = sleepBehind(period.setup, period.node))
        finding.text = {.wording = POOLSCOPE_WORDING("Phrase", "%1 %2"),
                        .inserts = {std::move(finding.text), doubtAboutSleep(*sleep)}};
    const TimeShare* service = serviceBehind(period.setup, period.node);
    if (service == nullptr) return;
    finding.text = {.wording = POOLSCOPE_WORDING("Phrase",
                                                 "%2 A larger size helps only if %3 has room for more: that "
                                                 "was seen to serve %1 requests at once."),
                    .arguments = {servedAtOnce(*service)},
                    .inserts = {std::move(finding.text), subjectOf(*service)}};
}

}  // namespace

std::optional<Warning> judged(const Rule& rule, const Case& period) {
    Found found = isAbout(rule, period) ? rule.judge(period) : std::nullopt;
    if (!found || (!isStall(rule.code) && restsOnRecordedHang(*found, period))) return std::nullopt;
    // Behind pinned carriers, a resource is short only because its holder cannot run.
    if (!period.graph.isPool(period.node) && period.pinnedForGood()) return std::nullopt;
    if (found->remedy && !fitToKind(found->remedy->change.pool, period.pool().kind())) found->remedy.reset();
    found = fittedToSystem(std::move(*found), period);
    if (!found) return std::nullopt;
    if (!period.monitor.illustrated().empty()) found->remedy.reset();
    addConditionOfRoom(*found, period);
    return Warning{.code = rule.code,
                   .title = found->title != nullptr ? found->title : rule.title,
                   .text = std::move(found->text),
                   .remedy = std::move(found->remedy),
                   .doubt = doubtAbout(rule, period),
                   .node = period.node,
                   .nodeName = period.graph.nameOf(period.node),
                   .shownName = period.setup.shownName(period.node),
                   .isInSystem = period.whole.run.isSystem() && rule.about != About::Run,
                   .explains = std::move(found->explains)};
}

std::vector<Warning> withoutExplained(std::vector<Warning> found) {
    std::ranges::stable_sort(found, {},
                             [](const Warning& each) { return std::pair(&ruleFor(each.code), each.node); });
    std::vector<Warning> kept;
    for (const Warning& warning : found) {
        const Rule& rule = ruleFor(warning.code);
        const auto explainsIt = [&](const Warning& other) {
            const bool yields =
                rule.yieldsToWaits || (rule.rank == Rank::Symptom && ruleFor(other.code).rank == Rank::Cause);
            return &other != &warning &&
                   ((yields && explains(other, warning)) ||
                    (other.node == warning.node && std::ranges::count(rule.yieldsTo, other.code) > 0));
        };
        const auto outranksIt = [&](const Warning& other) {
            const Rank rank = ruleFor(other.code).rank;
            if (other.code == "blind-spot" && rule.outlastsBlindSpot) return false;
            if (rank == Rank::Gap) return rule.rank == Rank::Cause || rule.rank == Rank::Symptom;
            return rule.rank == Rank::Symptom && rank != Rank::Aside && bearsOn(other, warning);
        };
        if (std::ranges::none_of(found, explainsIt) && std::ranges::none_of(kept, outranksIt))
            kept.push_back(warning);
    }
    return kept;
}

}  // namespace poolscope::rule
