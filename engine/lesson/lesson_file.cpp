#include "poolscope/lesson/lesson_file.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "poolscope/files/scenario_file.h"
#include "poolscope/scenario/document.h"
#include "poolscope/scenario/key_reader.h"
#include "poolscope/text/number_text.h"
#include "poolscope/text/searching.h"

namespace poolscope {

namespace {

constexpr int lessonFormat = 1;

/// Returns the value as a table. If any keys are `known`, the table may have no others.
const toml::table& tableOf(const KeyReader& value, std::initializer_list<std::string_view> known) {
    if (!value.node().is_table()) value.refuse(Problem::NotTable);
    for (const auto& [key, node] : *value.node().as_table()) {
        if (known.size() > 0 && std::ranges::count(known, foldedKey(key)) == 0) {
            KeyReader(node, value.pathOf(key))
                .refuse(Problem::UnknownKey, {std::string(nearestName(key, known))});
        }
    }
    return *value.node().as_table();
}

std::optional<KeyReader> childOf(const KeyReader& table, std::string_view name) {
    for (const auto& [key, node] : tableOf(table, {})) {
        if (foldedKey(key) == name) return KeyReader(node, table.pathOf(name));
    }
    return std::nullopt;
}

KeyReader required(const KeyReader& table, std::string_view name) {
    const std::optional<KeyReader> child = childOf(table, name);
    if (!child) throw ScenarioError(Problem::MissingKey, {table.pathOf(name)}, table.line());
    return *child;
}

/// Returns the items of a list that must not be empty.
std::vector<KeyReader> itemsOf(const KeyReader& list) {
    std::vector<KeyReader> items = list.items();
    if (items.empty()) list.refuse(Problem::MissingKey);
    return items;
}

std::string textOf(const KeyReader& value) {
    std::string text;
    value.read(text, form::Text{});
    return text;
}

std::vector<std::string> textsOf(const std::optional<KeyReader>& list) {
    std::vector<std::string> texts;
    if (list) std::ranges::transform(itemsOf(*list), std::back_inserter(texts), textOf);
    return texts;
}

Passage passageOf(const std::optional<KeyReader>& value) {
    if (!value) return {};
    if (!value->node().is_table() || value->node().as_table()->empty()) return {{{"en", textOf(*value)}}};
    Passage passage;
    for (const auto& [language, node] : *value->node().as_table())
        passage.byLanguage[foldedName(language)] = textOf({node, value->pathOf(language)});
    return passage;
}

Condition conditionOf(const KeyReader& value) {
    Condition condition{textOf(value), value.line()};
    if (condition.text.empty()) throw ScenarioError(Problem::BadCondition, {""}, value.line());
    return condition;
}

enum class When : bool { Required, Optional };

std::vector<Claim> claimsOf(const KeyReader& list, When need = When::Required) {
    std::vector<Claim> claims;
    for (const KeyReader& claim : itemsOf(list)) {
        tableOf(claim, {"text", "when"});
        claims.push_back({passageOf(required(claim, "text"))});
        if (need == When::Required || childOf(claim, "when"))
            claims.back().when = conditionOf(required(claim, "when"));
    }
    return claims;
}

/// Reads the choices of a question about a concept, and returns the right one. Returns nothing for any other.
std::optional<std::size_t> readConcept(const KeyReader& list, std::vector<Claim>& choices) {
    const std::vector<KeyReader> items = itemsOf(list);
    if (std::ranges::none_of(items,
                             [](const KeyReader& item) { return childOf(item, "correct").has_value(); }))
        return std::nullopt;
    std::vector<std::size_t> right;
    for (const KeyReader& item : items) {
        if (childOf(item, "when")) item.refuse(Problem::CorrectAndWhen);
        tableOf(item, {"text", "correct"});
        bool isCorrect = false;
        if (const auto correct = childOf(item, "correct")) correct->read(isCorrect, form::Flag{});
        if (isCorrect) right.push_back(choices.size());
        choices.push_back({passageOf(required(item, "text")), {.line = item.line()}});
    }
    if (right.size() != 1) list.refuse(Problem::NotOneCorrect, {std::to_string(right.size())});
    return right.front();
}

/// Returns `given` with what this table says about it.
Display displayOf(const KeyReader& table, Display given) {
    const auto read = [&table]<class Choice>(std::string_view key, std::vector<Choice>& list) {
        const std::optional<KeyReader> value = childOf(table, key);
        if (!value) return;
        list.clear();
        for (const KeyReader& item : value->items()) item.read(list.emplace_back(), form::Choice{});
    };
    read("show", given.views);
    read("hide", given.hidden);
    return given;
}

/// Reads one text, or a list of texts for different solutions.
std::vector<Claim> reasonsOf(const std::optional<KeyReader>& list) {
    if (!list) return {};
    if (!list->node().is_array()) return {{passageOf(list)}};
    return claimsOf(*list, When::Optional);
}

/// TOML drops a line break that follows the opening quotes, so the text then begins a line later.
int firstLineOf(const toml::node& text) {
    const auto breaks = std::ranges::count(text.value_or(std::string_view()), '\n');
    return static_cast<int>(
        std::max<std::ptrdiff_t>(text.source().end.line - breaks, text.source().begin.line));
}

Scenario scenarioOf(const KeyReader& text, const std::vector<std::string>& overrides, const KeyReader& user) {
    const std::string toml = textOf(text);
    try {
        Scenario scenario = readScenario(toml, {overrides});
        if (scenario.duration == endless)
            throw ScenarioError(Problem::MissingKey, {text.pathOf("duration")}, 1);
        return scenario;
    } catch (ScenarioError& error) {
        error.line = error.line > 0 ? firstLineOf(text.node()) + error.line - 1 : user.line();
        throw;
    }
}

std::size_t rightChoiceOf(const KeyReader& table, const std::vector<Claim>& choices, const JudgedRun& run) {
    const std::vector<bool> right = judge(run, choices);
    std::set<std::string> given;
    std::vector<std::string> trueOnes;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        given.insert(run.testimonyOn(choices[index].when));
        if (right[index]) trueOnes.push_back(choices[index].when.text);
    }
    const std::string facts = fmt::format("{}", fmt::join(given, ", "));
    if (trueOnes.empty()) table.refuse(Problem::NoTrueChoice, {facts});
    if (trueOnes.size() > 1)
        table.refuse(Problem::SeveralTrueChoices, {fmt::format("{}", fmt::join(trueOnes, "; ")), facts});
    return std::ranges::find(right, true) - right.begin();
}

double toleranceOf(const KeyReader& tolerance, double value) {
    std::string text = tolerance.node().value_or(std::string());
    std::erase(text, ' ');
    const bool isShare = text.ends_with('%');
    if (isShare) text.pop_back();
    const std::optional<double> number =
        tolerance.node().is_number() ? tolerance.node().value<double>() : parseNumber(text);
    if (!number || !(*number >= 0)) tolerance.refuse(Problem::NotTolerance);
    return isShare ? std::abs(value) * *number / 100 : *number;
}

NumberAnswer numberOf(const KeyReader& table, const JudgedRun& run) {
    const Condition field = conditionOf(required(table, "answer"));
    const std::optional<double> value = run.numberAt(field);
    if (!value) throw ScenarioError(Problem::AnswerNotNumber, {field.text}, field.line);
    const bool whole = *value == std::round(*value);  // Nobody could hit a fraction with no tolerance.
    const std::optional<KeyReader> tolerance =
        whole ? childOf(table, "tolerance") : required(table, "tolerance");
    return {field, *value, tolerance ? toleranceOf(*tolerance, *value) : 0,
            passageOf(childOf(table, "unit"))};
}

Pause pauseOf(const KeyReader& table, const Report& report) {
    tableOf(table, {"at", "task", "on", "point", "text"});
    const std::optional<KeyReader> at = childOf(table, "at");
    const std::optional<KeyReader> task = childOf(table, "task");
    if (at.has_value() == task.has_value()) table.refuse(Problem::PauseNeedsMoment);
    Pause pause{.text = passageOf(required(table, "text")), .at = endless};
    if (const auto part = childOf(table, "point")) part->read(pause.part.emplace(), form::Choice{});
    if (const auto on = childOf(table, "on")) on->read(pause.on, form::Choice{});
    if (at) at->read(pause.at, form::Time{});
    if (task) task->read(pause.task, form::Count{0, form::mostLong});
    if (task && report.tasks && pause.task < std::ssize(*report.tasks)) {
        const TaskRecord& life = (*report.tasks)[pause.task];
        pause.at = pause.on == TaskMoment::Decision ? life.submitted
                   : pause.on == TaskMoment::Start  ? life.started
                                                    : life.ended;
    }
    if (pause.at >= report.ended) table.refuse(Problem::PauseNeverComes);
    return pause;
}

Question questionOf(const KeyReader& table, const KeyReader& scenario, const Display& display) {
    tableOf(table, {"text", "code", "set", "choice", "answer", "tolerance", "unit", "pause", "explanation",
                    "hint", "show", "hide"});
    const std::optional<KeyReader> choices = childOf(table, "choice");
    const std::optional<KeyReader> answer = childOf(table, "answer");
    const std::optional<KeyReader> code = childOf(table, "code");
    const std::optional<KeyReader> pauses = childOf(table, "pause");
    if (choices.has_value() == answer.has_value()) table.refuse(Problem::NeedsChoiceOrAnswer);
    Question question{.line = table.line(),
                      .text = passageOf(required(table, "text")),
                      .code = code ? textOf(*code) : "",
                      .scenario = scenarioOf(scenario, textsOf(childOf(table, "set")),
                                             childOf(table, "set").value_or(table)),
                      .explanation = passageOf(childOf(table, "explanation")),
                      .hint = passageOf(childOf(table, "hint")),
                      .display = displayOf(table, display)};
    const std::optional<std::size_t> stated =
        choices ? readConcept(*choices, question.choices) : std::nullopt;
    if (choices && !stated) question.choices = claimsOf(*choices);
    question.code.erase(question.code.find_last_not_of(" \r\n") + 1);

    const JudgedRun run(question.scenario, pauses || needsTasks(question.choices) ||
                                               (answer && isAboutTask(conditionOf(*answer))));
    if (choices) question.rightChoice = stated ? *stated : rightChoiceOf(table, question.choices, run);
    if (answer) question.number = numberOf(table, run);
    if (pauses) {
        for (const KeyReader& pause : itemsOf(*pauses))
            question.pauses.push_back(pauseOf(pause, run.report()));
    }
    std::ranges::stable_sort(question.pauses, {}, &Pause::at);
    return question;
}

/// Real threads take their turns in any order, so only counts can judge a program.
void requireCounts(const std::vector<Claim>& claims) {
    for (const Claim& claim : claims) {
        if (isAboutTask(claim.when) || containsAny(claim.when.text, {"_ms", "_per_s"}))
            throw ScenarioError(Problem::NotInEveryOrder, {claim.when.text}, claim.when.line);
    }
}

Challenge javaChallengeOf(const KeyReader& table, const KeyReader& scenario) {
    tableOf(table, {"text", "java", "goal", "solution", "why", "hint"});
    Challenge challenge{.line = table.line(),
                        .text = passageOf(required(table, "text")),
                        .scenario = scenarioOf(scenario, {}, table),
                        .goals = claimsOf(required(table, "goal")),
                        .reasons = reasonsOf(childOf(table, "why")),
                        .hint = passageOf(childOf(table, "hint")),
                        .java = textOf(required(table, "java")),
                        .solvedJava = textOf(required(table, "solution"))};
    if (!challenge.isJava()) required(table, "java").refuse(Problem::MissingKey);
    const JudgedRun run(challenge.scenario, false);
    for (const std::vector<Claim>* claims : {&challenge.goals, &challenge.reasons}) {
        requireCounts(*claims);
        judge(run, *claims);  // This throws if a condition is faulty.
    }
    return challenge;
}

Challenge challengeOf(const KeyReader& table, const KeyReader& scenario, const Display& display) {
    if (childOf(table, "java")) return javaChallengeOf(table, scenario);
    tableOf(table, {"text", "set", "may_change", "goal", "solution", "why", "hint", "show", "hide", "java"});
    std::vector<std::string> overrides = textsOf(childOf(table, "set"));
    const KeyReader solution = required(table, "solution");
    Challenge challenge{.line = table.line(),
                        .text = passageOf(required(table, "text")),
                        .scenario = scenarioOf(scenario, overrides, childOf(table, "set").value_or(table)),
                        .mayChange = textsOf(required(table, "may_change")),
                        .goals = claimsOf(required(table, "goal")),
                        .solution = textsOf(solution),
                        .reasons = reasonsOf(childOf(table, "why")),
                        .hint = passageOf(childOf(table, "hint")),
                        .display = displayOf(table, display)};
    for (std::string& key : challenge.mayChange) key = foldedKey(key);
    for (const std::string& assignment : challenge.solution) {
        const std::string path = foldedKey(assignment.substr(0, assignment.find('='))) + '.';
        const auto named = [&path](std::string key) {
            // These controls of a job have other names than its keys.
            if (key == "repeat" || key == "period")
                return containsAny(path, {".fixed_rate.", ".fixed_delay."}) || path == "job.";
            if (key == "job_work" || key == "first_work")
                return path.starts_with("job.") && path.ends_with(".work.");
            // A key such as "semaphore.size" is for any resource of that kind, whatever its name.
            const std::size_t afterTable = key.find('.') + 1;
            if (!path.starts_with(key.substr(0, afterTable))) return false;
            key.erase(0, afterTable);
            return containsAny(path, {'.' + key + '.', '.' + key + "_."});
        };
        if (std::ranges::none_of(challenge.mayChange, named))
            solution.refuse(Problem::SolutionOffLimits, {assignment});
        overrides.push_back(assignment);
    }
    challenge.solved = scenarioOf(scenario, overrides, solution);

    const bool tasks = needsTasks(challenge.goals) || needsTasks(challenge.reasons);
    if (std::ranges::count(judge(JudgedRun(challenge.scenario, tasks), challenge.goals), false) == 0)
        table.refuse(Problem::MetAtFirst);
    const JudgedRun run(challenge.solved, tasks);
    for (const Claim& goal : challenge.goals) {
        if (!run.confirms(goal.when))
            throw ScenarioError(Problem::SolutionFails,
                                {"challenge", goal.when.text, run.testimonyOn(goal.when)}, solution.line());
    }
    judge(run, challenge.reasons);  // This throws if a reason's condition is faulty.
    return challenge;
}

void fillIn(toml::node& node, const Variant& variant) {
    if (toml::table* table = node.as_table()) {
        for (auto&& [key, child] : *table) fillIn(child, variant);
    } else if (toml::array* items = node.as_array()) {
        for (toml::node& item : *items) fillIn(item, variant);
    } else if (toml::value<std::string>* text = node.as_string()) {
        try {
            text->get() = filledIn(text->get(), variant);
        } catch (ScenarioError& error) {
            error.line += firstLineOf(node);
            throw;
        }
    }
}

std::vector<std::string> valuesIn(const KeyReader& parameter) {
    std::vector<std::string> values;
    if (parameter.node().is_array()) {
        for (const KeyReader& item : itemsOf(parameter)) {
            const std::optional<double> number =
                item.node().is_number() ? item.node().value<double>() : std::nullopt;
            values.push_back(number ? fmt::format("{:.10g}", *number) : textOf(item));
        }
        return values;
    }
    if (!parameter.node().is_table()) parameter.refuse(Problem::NotParameter);
    tableOf(parameter, {"from", "to", "step"});
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::int64_t step = 1;
    required(parameter, "from").read(from, form::Count{0, form::mostInt});
    required(parameter, "to").read(to, form::Count{from, form::mostInt});
    if (const auto given = childOf(parameter, "step")) given->read(step, form::Count{1, form::mostInt});
    for (; from <= to && values.size() <= mostVariants; from += step) values.push_back(std::to_string(from));
    return values;
}

}  // namespace

bool isLesson(std::string_view text) {
    try {
        const toml::table document = parseToml(text);
        return childOf({document, ""}, "question") || childOf({document, ""}, "scenario");
    } catch (const ScenarioError&) {
        return false;
    }
}

Passage readLessonTitle(std::string_view text) {
    const toml::table document = parseToml(text);
    return passageOf(required({document, ""}, "title"));
}

std::vector<Parameter> readParameters(std::string_view text) {
    toml::table document = parseToml(text);
    takeFormat(document, lessonFormat);
    const std::optional<KeyReader> table = childOf({document, ""}, "parameters");
    if (!table) return {};
    std::vector<Parameter> parameters;
    std::size_t variants = 1;
    for (const auto& [name, node] : tableOf(*table, {})) {
        parameters.push_back({std::string(name), valuesIn({node, table->pathOf(name)})});
        variants *= parameters.back().values.size();
        if (variants > mostVariants)
            throw ScenarioError(Problem::TooManyVariants, {std::to_string(mostVariants)}, table->line());
    }
    return parameters;
}

Lesson readLesson(std::string_view text, const Variant& variant) {
    toml::table document = parseToml(text);
    takeFormat(document, lessonFormat);
    const KeyReader top(document, "");
    tableOf(top, {"title", "scenario", "question", "challenge", "parameters", "format", "show", "hide"});
    if (!variant.empty()) fillIn(document, variant);

    const KeyReader scenario = required(top, "scenario");
    const Display display = displayOf(top, {});
    Lesson lesson{passageOf(required(top, "title"))};
    for (const KeyReader& question : itemsOf(required(top, "question")))
        lesson.questions.push_back(questionOf(question, scenario, display));
    if (const auto challenge = childOf(top, "challenge"))
        lesson.challenge = challengeOf(*challenge, scenario, display);
    return lesson;
}

}  // namespace poolscope
