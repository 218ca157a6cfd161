#include "poolscope/lesson/lesson.h"

#include <algorithm>

#include "poolscope/scenario/document.h"
#include "poolscope/scenario/key_reader.h"
#include "poolscope/scenario/reader.h"

namespace poolscope {
namespace {

constexpr int lessonFormat = 1;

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

/// One item may stand for a list of one.
std::vector<KeyReader> itemsOf(const KeyReader& list) {
    if (!list.node().is_array()) return {list};
    std::vector<KeyReader> items;
    for (const toml::node& node : *list.node().as_array())
        items.emplace_back(node, list.pathOf(std::to_string(items.size())));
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

Passage passageOf(const KeyReader& value) {
    if (!value.node().is_table() || value.node().as_table()->empty()) return {{{"en", textOf(value)}}};
    Passage passage;
    for (const auto& [language, node] : *value.node().as_table()) {
        passage.byLanguage[foldedName(language)] = textOf({node, value.pathOf(language)});
    }
    return passage;
}

std::vector<Claim> claimsOf(const KeyReader& list) {
    std::vector<Claim> claims;
    for (const KeyReader& claim : itemsOf(list)) {
        tableOf(claim, {"text", "when"});
        const KeyReader when = required(claim, "when");
        claims.push_back({passageOf(required(claim, "text")), {textOf(when), when.line()}});
    }
    return claims;
}

Scenario scenarioOf(const KeyReader& text, const std::vector<std::string>& overrides, const KeyReader& user) {
    const std::string toml = textOf(text);
    try {
        Scenario scenario = readScenario(toml, {overrides});
        if (scenario.duration == endless) throw ScenarioError(Problem::MissingKey, {text.pathOf("duration")});
        return scenario;
    } catch (ScenarioError& error) {
        error.line = error.line > 0 ? text.line() + error.line : user.line();
        throw;
    }
}

Question questionOf(const KeyReader& table, const KeyReader& scenario) {
    tableOf(table, {"text", "set", "choice", "explanation"});
    Question question{.text = passageOf(required(table, "text")),
                      .scenario = scenarioOf(scenario, textsOf(childOf(table, "set")), table),
                      .choices = claimsOf(required(table, "choice")),
                      .explanation = passageOf(required(table, "explanation"))};
    const std::vector<bool> right = judge(question.scenario, question.choices);
    const auto count = std::ranges::count(right, true);
    if (count != 1) table.refuse(Problem::NotOneAnswer, {std::to_string(count)});
    question.rightChoice = std::ranges::find(right, true) - right.begin();
    return question;
}

Challenge challengeOf(const KeyReader& table, const KeyReader& scenario) {
    tableOf(table, {"text", "set", "may_change", "goal", "solution"});
    std::vector<std::string> overrides = textsOf(childOf(table, "set"));
    Challenge challenge{passageOf(required(table, "text")), scenarioOf(scenario, overrides, table),
                        textsOf(required(table, "may_change")), claimsOf(required(table, "goal"))};
    for (std::string& key : challenge.mayChange) key = foldedKey(key);
    const auto meetsAll = [&challenge](const Scenario& tried) {
        return std::ranges::count(judge(tried, challenge.goals), false) == 0;
    };
    const KeyReader solution = required(table, "solution");
    for (const std::string& assignment : textsOf(solution)) {
        const std::string path = foldedKey(assignment.substr(0, assignment.find('='))) + '.';
        const auto named = [&path](const std::string& key) {
            return path.find('.' + key + '.') != std::string::npos ||
                   path.find('.' + key + "_.") != std::string::npos;
        };
        if (std::ranges::none_of(challenge.mayChange, named))
            solution.refuse(Problem::SolutionOffLimits, {assignment});
        overrides.push_back(assignment);
    }
    if (meetsAll(challenge.scenario) || !meetsAll(scenarioOf(scenario, overrides, table)))
        table.refuse(Problem::NoChallenge);
    return challenge;
}

}  // namespace

const std::string& Passage::in(std::string_view language) const {
    auto found = byLanguage.find(foldedName(language));
    if (found == byLanguage.end()) found = byLanguage.find("en");
    return (found != byLanguage.end() ? found : byLanguage.begin())->second;
}

Passage readLessonTitle(std::string_view text) {
    const toml::table document = parseToml(text);
    return passageOf(required({document, ""}, "title"));
}

Lesson readLesson(std::string_view text) {
    toml::table document = parseToml(text);
    takeFormat(document, lessonFormat);
    const KeyReader top(document, "");
    tableOf(top, {"format", "title", "scenario", "question", "challenge"});
    const KeyReader scenario = required(top, "scenario");
    Lesson lesson{passageOf(required(top, "title"))};
    for (const KeyReader& question : itemsOf(required(top, "question")))
        lesson.questions.push_back(questionOf(question, scenario));
    lesson.challenge = challengeOf(required(top, "challenge"), scenario);
    return lesson;
}

std::vector<bool> judge(const Scenario& scenario, const std::vector<Claim>& claims) {
    std::vector<Condition> conditions;
    std::ranges::transform(claims, std::back_inserter(conditions), &Claim::when);
    return judge(scenario, conditions);
}

}  // namespace poolscope
