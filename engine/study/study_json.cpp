#include <ostream>

#include <nlohmann/json.hpp>

#include "poolscope/study/output.h"

namespace poolscope {
namespace {

using Json = nlohmann::ordered_json;

constexpr int studyFormat = 1;

Json jsonOf(const Row& row) {
    Json json{{"set", Json::object()}};
    for (const auto& [key, value] : row.set) {
        const Json typed = Json::parse(value, nullptr, false);
        json["set"][key] = typed.is_discarded() ? Json(value) : typed;
    }
    for (const Metric metric : valuesOf<Metric>()) {
        const std::optional<Estimate>& figure = row.figures[metric];
        json[std::string(nameOf(metric))] =
            figure ? Json{{"mean", figure->mean}, {"low", figure->low}, {"high", figure->high}}
                   : Json::object();
    }
    json["warnings"] = row.warnings;
    json["falls_behind"] = row.fallsBehind;
    return json;
}

Json jsonOf(const Phrase& phrase) {
    return phrase.inEnglish();
}

Json jsonOf(const Goal& goal) {
    return formatGoal(goal);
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

void write(std::ostream& out, const Json& json) {
    out << json.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

}  // namespace

void writeJson(std::ostream& out, const Comparison& comparison) {
    write(out, jsonOf(comparison));
}

void writeJson(std::ostream& out, const Tuning& tuning) {
    Json json = jsonOf(tuning.tried);
    json["goals"] = jsonOf(tuning.goals);
    json["met"] = tuning.met;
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
