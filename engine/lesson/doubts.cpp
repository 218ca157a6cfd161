#include "poolscope/lesson/doubts.h"

#include <algorithm>
#include <regex>
#include <set>

#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/system.h"
#include "poolscope/text/names.h"

namespace poolscope {

namespace {

using namespace std::chrono_literals;

Scenario withWorkShifted(Scenario scenario, Span by) {
    const auto shift = [by](TaskKeys& keys) {
        if (keys.work && keys.work->shape == Shape::Fixed && keys.work->first > 1us) keys.work->first += by;
    };
    for (SourceEntry& source : scenario.sources) {
        shift(source.load.task);
        forEachCall(source.calls, [&shift](CallEntry& call) { shift(call.task); });
    }
    for (TaskEntry& task : scenario.tasks) shift(task.keys);
    for (Change& change : scenario.changes) shift(change.load.task);
    return scenario;
}

/// The virtual clock breaks a tie in one fixed way, and a JVM in any. A microsecond breaks it the other way.
std::vector<Scenario> withTiesBroken(const Scenario& scenario) {
    std::vector<Scenario> others{withWorkShifted(scenario, 1us), withWorkShifted(scenario, -1us)};
    Scenario lagging = scenario;
    for (PoolKeys& pool : lagging.nodes.pools)
        pool.settings.workerLag = pool.settings.workerLag.value_or(1us);
    if (lagging != scenario) others.push_back(lagging);
    return others;
}

bool hangsOnRace(const Scenario& scenario, bool tasks,
                 const std::function<bool(const JudgedRun&, const JudgedRun&)>& agree) {
    const JudgedRun own(scenario, tasks, JudgedRun::Times::InWholeMilliseconds);
    return std::ranges::any_of(withTiesBroken(scenario), [&](const Scenario& other) {
        return !agree(own, JudgedRun(other, tasks, JudgedRun::Times::InWholeMilliseconds));
    });
}

bool hangsOnRace(const Scenario& scenario, const std::vector<Claim>& claims) {
    return hangsOnRace(scenario, needsTasks(claims), [&claims](const JudgedRun& own, const JudgedRun& other) {
        return judge(own, claims) == judge(other, claims);
    });
}

bool hangsOnRace(const Question& question) {
    if (!question.number) return hangsOnRace(question.scenario, question.choices);
    const NumberAnswer& answer = *question.number;
    return hangsOnRace(question.scenario, isAboutTask(answer.field),
                       [&answer](const JudgedRun& own, const JudgedRun& other) {
                           const std::optional<double> number = other.numberAt(answer.field);
                           return number == own.numberAt(answer.field) || (number && answer.accepts(*number));
                       });
}

void addDoubtsAboutNumber(const Question& question, const NumberAnswer& answer,
                          std::vector<LessonDoubt>& doubts) {
    const auto doubt = [&](std::string text) { doubts.push_back({answer.field.line, std::move(text)}); };
    const std::string& field = answer.field.text;
    const std::string unit = foldedName(answer.unit.in("en"));
    if (field.find("_ms") != std::string::npos && !unit.empty() && unit != "ms" &&
        !unit.starts_with("milli") && unit != "毫秒")
        doubt(worded("%1 is in milliseconds, but the unit says %2. Make the unit ms",
                     {field, answer.unit.in("en")}));
    if (answer.value != 0 && answer.tolerance >= std::abs(answer.value))
        doubt("the tolerance is as large as the answer, so even 0 would be right. Lower it");
    if (!isAboutTask(answer.field) || !field.ends_with(".ended_ms")) return;
    const std::string task = field.substr(0, field.rfind('.'));
    if (!JudgedRun(question.scenario, true).numberAt({task + ".started_ms", answer.field.line}))
        doubt(task +
              " never runs, so ended_ms is when it was refused or dropped. Ask about a task that runs");
}

/// Looks for "{work}" or "{{work}", where "{{work}}" was meant.
bool hasBrokenPlaceholder(const Passage& passage) {
    static const std::regex broken(R"(\{ ?[A-Za-z_][\w +*/-]{0,40}\})");
    return std::ranges::any_of(passage.byLanguage,
                               [](const auto& entry) { return std::regex_search(entry.second, broken); });
}

std::vector<std::string_view> changeableKeys() {
    std::vector<std::string_view> keys{"shape",      "kind",     "parallelism", "async",
                                       "repeat",     "period",   "delay",       "job_work",
                                       "first_work", "fails_on", "catches",     "lock.kind"};
    for (const ResourceRow& row : resourceTable) {
        for (const std::string_view key : keyNamesOf(ResourceKeys{.kind = row.kind}))
            keys.emplace_back(settingName(row.kind, key));
    }
    for (const auto& names : {keyNamesOf(PoolKeys{}), keyNamesOf(LoadKeys{}), keyNamesOf(MachineKeys{})})
        keys.insert(keys.end(), names.begin(), names.end());
    return keys;
}

}  // namespace

std::vector<LessonDoubt> doubtsAbout(const Lesson& lesson) {
    const std::string race =
        " hangs on a race: two things happen in one instant, and a JVM may take them in either order. "
        "Keep them apart, as with every = \"50ms\", a work that is no multiple of the gap, or a longer "
        "duration";
    std::vector<LessonDoubt> doubts;
    for (const Question& question : lesson.questions) {
        if (hangsOnRace(question)) doubts.push_back({question.line, "the answer" + race});
        if (question.number) addDoubtsAboutNumber(question, *question.number, doubts);
        if (hasBrokenPlaceholder(question.text) || hasBrokenPlaceholder(question.explanation))
            doubts.push_back({question.line,
                              "a name in braces is printed as it is. A parameter takes two on each side, as "
                              "in {{work}}, and must be in [parameters]"});
        std::set<std::string> texts;
        for (const Claim& choice : question.choices) {
            if (!texts.insert(choice.text.in("en")).second)
                doubts.push_back({choice.when.line, "two choices read alike. Change the text of one"});
        }
    }
    if (!lesson.challenge || lesson.challenge->isJava()) return doubts;

    const Challenge& challenge = *lesson.challenge;
    if (hangsOnRace(challenge.solved, challenge.goals))
        doubts.push_back({challenge.line, "the solution" + race});
    const std::vector<std::string_view> keys = changeableKeys();
    for (const std::string& key : challenge.mayChange) {
        if (std::ranges::count(keys, key) == 0)
            doubts.push_back(
                {challenge.line,
                 worded("may_change has %1, for which there is no control; the nearest key is %2",
                        {key, std::string(nearestName(key, keys))})});
    }
    return doubts;
}

}  // namespace poolscope
