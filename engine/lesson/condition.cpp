#include "poolscope/lesson/condition.h"

#include <algorithm>
#include <cmath>
#include <regex>
#include <sstream>

#include <nlohmann/json.hpp>

#include "poolscope/scenario/system.h"
#include "poolscope/text/problem.h"

namespace poolscope {
namespace {

using Json = nlohmann::json;

bool compares(const Json& left, const std::string& relation, const Json& right) {
    if (relation == "=") return left == right;
    if (relation == "!=") return left != right;
    if (!left.is_number() || !right.is_number()) return false;  // A time that was not reached is no number.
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

/// Returns a field of the report, or a discarded value where the run did not get that far.
Json fieldOf(const Json& report, const std::string& name, int line) {
    std::string path = '/' + name;
    std::ranges::replace(path, '.', '/');
    const Json::json_pointer field(path);
    if (report.contains(field)) return report[field];
    Json::json_pointer above = field;
    while (!report.contains(above)) above.pop_back();
    // How many tasks there are, and whether any has a latency, depends on the run. Names do not.
    if (report[above].is_array() || report[above].empty()) return Json(Json::value_t::discarded);
    throw ScenarioError(Problem::UnknownKey, {name, nearestField(name, report)}, line);
}

struct Clause {
    std::string field;
    std::string relation;
    std::string value;
};

Clause clauseOf(const Condition& condition) {
    static const std::regex grammar(R"(\s*([\w.]+)\s*(<=|>=|!=|<|>|=| has | lacks )\s*([\w.-]+)\s*)");
    std::smatch parts;
    if (condition.text.size() > 200 || !std::regex_match(condition.text, parts, grammar) ||
        (parts.str(2).front() == ' ' && parts.str(1) != "warnings"))
        throw ScenarioError(Problem::BadCondition, {condition.text}, condition.line);
    return {parts.str(1), parts.str(2), parts.str(3)};
}

void addTotals(Json& part, const Tally& tally) {
    // Stored lessons tell a fallback from a loss by `totals.lost`. `outcomes.lost` has both.
    part["totals"].update(
        {{"lost", tally.lost - tally.total(Outcome::Degraded)}, {"extra_ran", tally.extraRan}});
}

void addPool(Json& pool, const Tally& tally, const PoolSettings& settings) {
    pool.update({{"started", tally.workersStarted},
                 {"workers", tally.workers},
                 {"queued", tally.queued},
                 {"state", nameOf(tally.state)},
                 {"core", settings.core},
                 {"max", settings.max},
                 {"queue", settings.queue}});
}

void roundTimes(Json& value, bool isTime) {
    if (isTime && value.is_number_float()) value = std::round(value.get<double>());
    if (!value.is_structured()) return;
    for (const auto& item : value.items()) roundTimes(item.value(), isTime || item.key().ends_with("_ms"));
}

}  // namespace

struct JudgedRun::Fields {
    Json json;
};

JudgedRun::JudgedRun(const Scenario& scenario, bool tasks, Times times)
    : m_report(runScenario(scenario, {.tasks = tasks})) {
    std::stringstream text;
    writeJson(text, m_report);
    Json json = Json::parse(text);
    const Setup setup = finalSetup(scenario);
    addTotals(json, m_report.tally);
    addPool(json["pool"], m_report.pools.front().figures.tally, setup.nodes.pool(0).settings);
    for (NodeId pool = 0; pool < setup.nodes.poolCount(); ++pool) {
        addTotals(json["pools"][pool], m_report.pools[pool].figures.tally);
        addPool(json["pools"][pool], m_report.pools[pool].figures.tally, setup.nodes.pool(pool).settings);
    }
    for (std::size_t source = 0; source < m_report.sources.size(); ++source)
        addTotals(json["sources"][source], m_report.sources[source].tally);
    for (const ResourceSetup& each : setup.nodes.resources)
        json[std::string(nameOf(each.kind))].push_back({{"name", each.name}, {"size", each.settings.size}});
    if (times == Times::InWholeMilliseconds) roundTimes(json, false);
    m_fields = std::make_unique<Fields>(Fields{std::move(json)});
}

JudgedRun::~JudgedRun() = default;

bool JudgedRun::confirms(const Condition& condition) const {
    const Clause clause = clauseOf(condition);
    if (clause.relation.front() == ' ') {
        if (std::ranges::count(warningCodes(), clause.value) == 0)
            throw ScenarioError(Problem::UnknownKey,
                                {clause.value, std::string(nearestName(clause.value, warningCodes()))},
                                condition.line);
        return (std::ranges::count(m_report.warnings, clause.value, &Warning::code) > 0) ==
               (clause.relation == " has ");
    }
    const Json value = Json::parse(clause.value, nullptr, false);
    if (clause.relation.find_first_of("<>") == 0 && !value.is_number())
        throw ScenarioError(Problem::BadCondition, {condition.text}, condition.line);
    const Json actual = fieldOf(m_fields->json, clause.field, condition.line);
    return !actual.is_discarded() &&
           compares(actual, clause.relation, value.is_discarded() ? Json(clause.value) : value);
}

std::optional<double> JudgedRun::numberAt(const Condition& field) const {
    static const std::regex name(R"([\w.]{1,200})");
    if (field.text.size() > 200 || !std::regex_match(field.text, name)) return std::nullopt;
    const Json value = fieldOf(m_fields->json, field.text, field.line);
    return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

std::string JudgedRun::testimonyOn(const Condition& condition) const {
    const std::string field = clauseOf(condition).field;
    Json value = fieldOf(m_fields->json, field, condition.line);
    if (field == "warnings") {
        for (Json& warning : value) warning = Json(warning["code"]);
    }
    return field + " = " + (value.is_discarded() ? "null" : value.dump());
}

bool isAboutTask(const Condition& condition) {
    return condition.text.find("tasks.") != std::string::npos;
}

}  // namespace poolscope
