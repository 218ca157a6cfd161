#include "poolscope/lesson/condition.h"

#include <algorithm>
#include <regex>
#include <sstream>

#include <nlohmann/json.hpp>

#include "poolscope/report/report.h"
#include "poolscope/text/problem.h"

namespace poolscope {
namespace {

using Json = nlohmann::json;

bool compares(const Json& left, const std::string& relation, const Json& right) {
    if (relation == "=") return left == right;
    if (relation == "!=") return left != right;
    if (!left.is_number() || !right.is_number()) return false;  // a time that was not reached
    if (relation == "<") return left < right;
    if (relation == "<=") return left <= right;
    return relation == ">" ? left > right : left >= right;
}

std::string nearestField(const std::string& typed, Json report) {
    if (report.contains("tasks") && report["tasks"].size() > 1)
        report["tasks"] = Json::array({report["tasks"][0]});
    const Json flat = report.flatten();
    std::vector<std::string> fields;
    for (const auto& field : flat.items())
        std::ranges::replace(fields.emplace_back(field.key().substr(1)), '/', '.');
    return std::string(nearestName(typed, std::vector<std::string_view>(fields.begin(), fields.end())));
}

bool holds(const Condition& condition, const Json& report) {
    static const std::regex grammar(R"(\s*([\w.]+)\s*(<=|>=|!=|<|>|=| has | lacks )\s*([\w.-]+)\s*)");
    const auto refusal = [&condition] {
        return ScenarioError(Problem::BadCondition, {condition.text}, condition.line);
    };
    std::smatch parts;
    if (condition.text.size() > 200 || !std::regex_match(condition.text, parts, grammar)) throw refusal();
    std::string path = '/' + parts.str(1);
    std::ranges::replace(path, '.', '/');
    const std::string relation = parts.str(2);
    if (relation.front() == ' ') {
        if (path != "/warnings") throw refusal();
        if (const std::string code = parts.str(3); std::ranges::count(warningCodes(), code) == 0)
            throw ScenarioError(Problem::UnknownKey, {code, std::string(nearestName(code, warningCodes()))},
                                condition.line);
        const Json& warnings = report["warnings"];
        const bool found = std::ranges::any_of(
            warnings, [&parts](const Json& each) { return each["code"] == parts.str(3); });
        return found == (relation == " has ");
    }
    const Json value = Json::parse(parts.str(3), nullptr, false);
    if (relation.find_first_of("<>") == 0 && !value.is_number()) throw refusal();
    const Json::json_pointer field(path);
    if (!report.contains(field)) {
        Json::json_pointer above = field;
        while (!report.contains(above)) above.pop_back();
        // How many tasks there are, and whether any has a latency, depends on the run. Names do not.
        if (report[above].is_array() || report[above].empty()) return false;
        throw ScenarioError(Problem::UnknownKey, {parts.str(1), nearestField(parts.str(1), report)},
                            condition.line);
    }
    return compares(report[field], relation, value.is_discarded() ? Json(parts.str(3)) : value);
}

}  // namespace

std::vector<bool> judge(const Scenario& scenario, const std::vector<Condition>& conditions) {
    const bool needsTasks = std::ranges::any_of(
        conditions, [](const Condition& each) { return each.text.find("tasks.") != std::string::npos; });
    std::stringstream text;
    writeJson(text, runScenario(scenario, {.tasks = needsTasks}));
    const Json report = Json::parse(text);
    std::vector<bool> verdicts;
    verdicts.reserve(conditions.size());
    for (const Condition& condition : conditions) verdicts.push_back(holds(condition, report));
    return verdicts;
}

}  // namespace poolscope
