#include <ostream>

#include <nlohmann/json.hpp>

#include "poolscope/scenario/visits.h"
#include "poolscope/study/output.h"

namespace poolscope {
namespace {

using Json = nlohmann::ordered_json;

constexpr int studyFormat = 1;

Json typedValue(const std::string& value) {
    if (value.empty()) return {};
    Json typed = Json::parse(value, nullptr, false);
    return typed.is_discarded() ? Json(value) : std::move(typed);
}

Json jsonOf(const Row& row) {
    Json json{{"set", Json::object()}};
    for (const auto& [key, value] : row.set) json["set"][key] = typedValue(value);
    for (const Metric metric : valuesOf<Metric>()) {
        const std::optional<Estimate>& figure = row.figures[metric];
        json[std::string(nameOf(metric))] =
            figure ? Json{{"mean", figure->mean}, {"low", figure->low}, {"high", figure->high}}
                   : Json::object();
    }
    json["warnings"] = row.warnings;
    json["falls_behind"] = row.fallsBehind;
    json["over_capacity"] = row.overCapacity;
    json["runs"] = row.runs;
    for (const Row& source : row.sources) {
        Json own{{"name", source.source}};
        own.update(jsonOf(source));
        own.erase("set");
        own.erase("warnings");
        own.erase("runs");
        json["sources"].push_back(own);
    }
    if (!row.underMoreLoad.empty()) {
        json["under_more_load"] = jsonOf(row.underMoreLoad.front());
        json["under_more_load"].erase("set");
    }
    return json;
}

Json jsonOf(const Phrase& phrase) {
    return phrase.inEnglish();
}

Json jsonOf(const Goal& goal) {
    return formatGoal(goal);
}

Json jsonOf(const SettingChange& change) {
    return {{"key", change.key}, {"from", typedValue(change.from)}, {"to", typedValue(change.to)}};
}

Json jsonOf(const Premise& premise) {
    return {{"code", premise.code}, {"message", jsonOf(premise.text)}};
}

template <class Item>
Json jsonOf(const std::vector<Item>& items) {
    Json list = Json::array();
    for (const Item& item : items) list.push_back(jsonOf(item));
    return list;
}

Json jsonOf(const Comparison& comparison) {
    return {{"format", studyFormat},
            {"runs", comparison.runs},
            {"rows", jsonOf(comparison.rows)},
            {"notes", jsonOf(comparison.notes)}};
}

Json jsonOf(const Account& account) {
    return {{"submitted", account.submitted},
            {"completed", account.completed},
            {"rejected", account.rejected},
            {"timed_out", account.timedOut},
            {"lost_share", account.lostShare()},
            {"throughput_per_s", account.perSecond(account.completed)},
            {"response_p50_ms", toMilliseconds(account.p50)},
            {"response_p95_ms", toMilliseconds(account.p95)},
            {"response_p99_ms", toMilliseconds(account.p99)}};
}

Json settingsOf(const Setup& whole, NodeId id) {
    const auto size = [](int count) { return count == unbounded ? Json("unbounded") : Json(count); };
    const PoolSetup& pool = whole.nodes.pool(id);
    Json settings{{"core", pool.settings.core},
                  {"max", size(pool.settings.max)},
                  {"queue", size(pool.settings.queue)},
                  {"policy", nameOf(pool.policies.front().kind)}};
    if (const NodeId used = mainResourceOf(whole, id);
        used != noNode && whole.nodes.resource(used).kind == ResourceKind::Connections)
        settings["connections"] = whole.nodes.resource(used).settings.size;
    return settings;
}

Json inFull(const Account& account) {
    Json json = jsonOf(account);
    json.update({{"caller_ran", account.callerRan},
                 {"largest", account.largest},
                 {"wait_p95_ms", toMilliseconds(account.waitP95)},
                 {"discarded", account.discarded},
                 {"failed", account.failed},
                 {"unfinished", account.unfinished}});
    return json;
}

Json poolsIn(const Check& check) {
    const auto figures = [&check](const Account& account) {
        return check.isOfRecording() ? inFull(account) : jsonOf(account);
    };
    Json pools = Json::array();
    for (NodeId id = 0; id < check.setup.nodes.poolCount(); ++id) {
        const std::optional<Check::MeasuredPool>& real = check.recordedPools[id];
        pools.push_back({{"name", check.setup.nodes.pool(id).name},
                         {"agrees", real ? Json(real->agrees) : Json()},
                         {"settings", settingsOf(check.setup, id)},
                         {"recorded", real ? figures(real->account) : Json()},
                         {"replayed", figures(check.pools[id])}});
    }
    return pools;
}

Json jsonOf(const Check& check) {
    Json warnings = Json::array();
    if (const std::optional<Warning>& warning = check.warning())
        warnings.push_back({{"code", warning->code}, {"message", warning->message()}});
    Json json{{"format", studyFormat},
              {"agrees", check.agrees},
              {"pools", poolsIn(check)},
              {"message", jsonOf(check.verdict)},
              {"explanations", jsonOf(check.explanations)},
              {"warnings", warnings}};
    if (!check.droppedEvents) return json;
    json["dropped_events"] = *check.droppedEvents;
    json["requests"] = {{"recorded", jsonOf(check.recorded)}, {"replayed", jsonOf(check.replayed)}};
    json["notes"] = jsonOf(check.notes);
    return json;
}

void write(std::ostream& out, const Json& json) {
    out << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace

void writeJson(std::ostream& out, const Comparison& comparison) {
    write(out, jsonOf(comparison));
}

void writeJson(std::ostream& out, const Check& check) {
    write(out, jsonOf(check));
}

void writeJson(std::ostream& out, const Tuning& tuning) {
    Json json = jsonOf(tuning.tried);
    json["check"] = tuning.check ? jsonOf(*tuning.check) : Json();
    json["goals"] = jsonOf(tuning.aims.goals);
    if (tuning.aims.headroom) json["goals"].push_back(formatHeadroomGoal(*tuning.aims.headroom));
    json["met"] = tuning.met;
    json["changes"] = jsonOf(tuning.changes);
    json["rests_on"] = jsonOf(tuning.restsOn);
    json["present"] = jsonOf(tuning.present);
    json["best"] = jsonOf(tuning.best);
    json["trade_offs"] = jsonOf(tuning.tradeOffs);
    json["headroom"] = tuning.headroom ? Json(*tuning.headroom) : Json();
    json["with_headroom"] = tuning.comfortable ? jsonOf(*tuning.comfortable) : Json();
    json["binds"] = tuning.bottleneck ? Json{{"code", tuning.bottleneck->code},
                                             {"message", jsonOf(tuning.bottleneck->text)}}
                                      : Json();
    json["doubts"] = jsonOf(tuning.doubts);
    json["assumptions"] = jsonOf(tuning.assumptions);
    write(out, json);
}

}  // namespace poolscope
